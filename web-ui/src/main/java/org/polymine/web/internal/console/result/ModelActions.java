package org.polymine.web.internal.console.result;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.textfield.TextField;
import java.util.List;
import java.util.stream.Stream;
import org.polymine.service.model.ModelInfo;
import org.polymine.service.result.ModelFormat;
import org.polymine.service.result.ResultDetails;
import org.polymine.service.result.ResultId;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Download;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Notice;

/** What can be done with a result's model: naming it, and exporting it. */
public final class ModelActions {
    private ModelActions() {}

    /** None for a form that cannot be exported. */
    public static List<Component> exports(Access access, ResultDetails result) {
        return !result.exportable()
                ? List.of()
                : Stream.of(ModelFormat.values())
                        .<Component>map(format -> Buttons.download(
                                format.name(),
                                () -> Download.ofModel(access, result.info().id(), format)))
                        .toList();
    }

    static Component naming(Access access, ResultId id) {
        return Buttons.primary(Buttons.button(
                Glyph.MODEL, "Name this model", button -> dialog(access, id).open()));
    }

    private static Dialog dialog(Access access, ResultId id) {
        TextField name = Fields.text("Model name", "", typed -> {});
        List<String> taken = access.models().list(access.caller()).stream()
                .limit(10)
                .map(ModelInfo::name)
                .toList();
        name.setHelperText(
                taken.isEmpty()
                        ? "Letters, digits, _ and -."
                        : "A name that is in use gets a new version: " + String.join(", ", taken) + ".");
        name.focus();
        Checkbox champion = new Checkbox("Make it the champion");
        champion.setHelperText(
                "The champion scores wherever no version is named. A first version is champion in any case.");
        Notice problem = Notice.error();
        Dialog dialog = new Dialog(Markup.div("stack", name, champion, problem));
        dialog.setHeaderTitle("Name this model");
        dialog.setWidth("440px");
        dialog.getFooter()
                .add(
                        Buttons.button("Cancel", button -> dialog.close()),
                        Buttons.primary(Buttons.button(
                                "Save",
                                button -> Background.press(
                                        button,
                                        () -> access.models()
                                                .register(
                                                        access.caller(),
                                                        id,
                                                        name.getValue().strip(),
                                                        champion.getValue()),
                                        model -> {
                                            dialog.close();
                                            Addresses.open(Addresses.model(model.name()));
                                        },
                                        problem::say))));
        return dialog;
    }
}
