package org.polymine.web.internal.console.widget;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.TextArea;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;

/** A YAML document, checked as it is typed. */
public final class DocumentEditor extends Div {
    private static final long serialVersionUID = 1;

    private final TextArea text;
    private final Verdict verdict;

    public DocumentEditor(String label, String document, Function<String, List<String>> problemsOf) {
        text = new TextArea(label);
        text.addClassName("code");
        text.getElement().executeJs("this.inputElement.spellcheck = false");
        text.setValue(document);
        verdict = new Verdict(problemsOf);
        Fields.atEachPause(text, () -> verdict.check(text.getValue()));
        verdict.check(document);
        addClassName("editor");
        add(Markup.div("card", text), verdict);
    }

    /** At each keystroke. */
    public void whenTyped(Consumer<String> typed) {
        text.addValueChangeListener(event -> typed.accept(event.getValue()));
    }

    public void show(String document) {
        text.setValue(document);
        verdict.check(document);
    }

    public void refuse(String reason) {
        verdict.refuse(reason);
    }

    /** {@code save} stores the document, and returns the address to go on to. */
    public NativeButton saveButton(UnaryOperator<String> save) {
        return Buttons.primary(Buttons.button(tr("Save"), button -> {
            String document = text.getValue();
            Background.press(button, () -> save.apply(document), Addresses::open, verdict::refuse);
        }));
    }
}
