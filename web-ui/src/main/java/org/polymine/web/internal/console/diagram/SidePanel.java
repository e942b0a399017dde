package org.polymine.web.internal.console.diagram;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.TextField;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.polymine.api.RefusedException;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.draft.Draft;
import org.polymine.web.internal.console.draft.StepKind;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.step.IconButton;
import org.polymine.web.internal.console.step.StepForm;
import org.polymine.web.internal.console.step.Stock;
import org.polymine.web.internal.console.step.TaskForm;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Facts;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Notice;

/** Beside the diagram: the chosen step's form and help, or the task's own. */
final class SidePanel extends Div {
    private static final long serialVersionUID = 1;

    private final transient Access access;
    private final transient Draft draft;
    private final transient Consumer<Command> obey;
    private final transient BiConsumer<String, String> rename;
    private final Notice mistake = Notice.error();

    /** {@code rename} refuses a name that will not do. */
    SidePanel(Access access, Draft draft, Consumer<Command> obey, BiConsumer<String, String> rename) {
        this.access = access;
        this.draft = draft;
        this.obey = obey;
        this.rename = rename;
        addClassNames("card", "studio-panel");
        getElement().setAttribute("role", "region").setAttribute("aria-label", tr("Settings"));
    }

    void show(List<String> chosen, Stock stock) {
        removeAll();
        if (!chosen.isEmpty()) {
            NativeButton back =
                    new NativeButton(tr("Task settings"), event -> obey.accept(Command.of("open", List.of())));
            back.addClassName("back");
            add(back);
        }
        if (chosen.isEmpty()) {
            add(new H2(tr("Task settings")), new TaskForm(access, stock, draft), keys());
        } else if (chosen.size() > 1) {
            add(heading(tr("{0} steps", chosen.size()), chosen), Markup.hint(String.join(", ", chosen)));
        } else {
            String name = chosen.get(0);
            Optional<StepKind> kind = draft.outline().kind(name);
            add(heading(kind.map(known -> tr(known.title)).orElse(name), chosen));
            kind.ifPresent(known -> add(Markup.hint(tr(known.help))));
            // The mistake comes last, so that no field moves as it comes and goes.
            add(Markup.div("field-grid", nameField(name)), new StepForm(access, stock, draft, name), mistake);
        }
        getElement().executeJs("this.scrollTop = 0");
    }

    void say(List<String> mistakes) {
        mistake.say(mistakes);
    }

    void focus() {
        getElement().executeJs("setTimeout(() => this.querySelector('input')?.focus())");
    }

    /** After the form has been made again, unless the user has gone elsewhere. */
    void keepFocus() {
        getElement()
                .executeJs(
                        "setTimeout(() => document.activeElement === document.body && this.querySelector('input')?.focus())");
    }

    private Component heading(String title, List<String> chosen) {
        return Markup.div(
                "spread",
                new H2(title),
                Markup.div(
                        "actions",
                        Buttons.small(IconButton.of(
                                Glyph.COPY, tr("Duplicate"), button -> obey.accept(Command.of("duplicate", chosen)))),
                        Buttons.small(IconButton.of(
                                Glyph.CLOSE, tr("Delete"), button -> obey.accept(Command.of("delete", chosen))))));
    }

    private TextField nameField(String name) {
        TextField field = new TextField(tr("Step name"), name, "");
        field.addValueChangeListener(event -> {
            try {
                rename.accept(name, event.getValue().strip());
            } catch (RefusedException refusal) {
                Fields.mark(field, refusal.getMessage());
            }
        });
        return field;
    }

    private static Component keys() {
        return new Details(
                tr("Keyboard"),
                new Facts()
                        .fact("/", tr("Search the palette. Enter adds what is found, after the chosen step."))
                        .fact("← ↑ → ↓", tr("Choose a step; with Shift, move it; with Ctrl, only go to it."))
                        .fact("Space, Ctrl+A", tr("Choose several steps, or all."))
                        .fact("Enter, Esc", tr("Go to the step's form, and back."))
                        .fact("C", tr("Connect this step to another."))
                        .fact("Delete", tr("Delete the chosen steps or wire."))
                        .fact("Ctrl+C, X, V, D", tr("Copy, cut, paste, duplicate."))
                        .fact("Ctrl+Z, Y", tr("Undo, redo."))
                        .fact("L", tr("Arrange the steps."))
                        .fact("Ctrl+S", tr("Save."))
                        .fact("Ctrl+Enter", tr("Run; with Shift, only up to the chosen step.")));
    }
}
