package org.polymine.web.internal.console.alert;

import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.util.List;

/** A field that takes an address on each line. */
final class AddressLines {
    private AddressLines() {}

    static TextArea field(String label, List<String> addresses, String help) {
        TextArea field = new TextArea(label);
        field.setValue(String.join("\n", addresses));
        field.setValueChangeMode(ValueChangeMode.EAGER);
        field.setHelperText(help);
        field.addClassName("address-lines");
        return field;
    }
}
