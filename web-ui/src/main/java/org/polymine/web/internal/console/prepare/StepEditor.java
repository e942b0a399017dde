package org.polymine.web.internal.console.prepare;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Nav;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.draft.Draft;
import org.polymine.web.internal.console.draft.Outline;
import org.polymine.web.internal.console.draft.StepKind;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.step.StepForm;
import org.polymine.web.internal.console.step.StepPreviewer;
import org.polymine.web.internal.console.step.Stock;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;

/** The list of a task's steps, and the form and preview of the chosen one. */
final class StepEditor extends Div {
    private static final long serialVersionUID = 1;

    private final transient Access access;
    private final transient Draft draft;
    private final Nav list = new Nav();
    private final Div form = Markup.div("card");
    private final Div output = new Div();
    private final ComboBox<StepKind> addStep = new ComboBox<>(tr("Add a step"));
    private @Nullable StepPreviewer preview;
    private String chosen = "";

    StepEditor(Access access, Draft draft) {
        this.access = access;
        this.draft = draft;
        list.addClassName("trail");
        list.setAriaLabel(tr("Steps"));
        addStep.setItemLabelGenerator(kind -> tr(kind.title));
        Fields.whenPicked(addStep, kind -> draft.change(outline -> chosen = new Chain(outline).addAfter(chosen, kind)));
        ComboBox<String> addTable =
                new ComboBox<>(tr("Add a table"), Stock.of(access).tables());
        Fields.whenPicked(addTable, table -> draft.change(outline -> chosen = new Chain(outline).addTable(table)));
        addClassName("step-editor");
        add(Markup.div("form", list, addStep, addTable), Markup.div("stack", form, output));
        changed(true);
    }

    void changed(boolean replaced) {
        List<String> names = draft.outline().names();
        if (replaced && !names.isEmpty()) {
            open(names.contains(chosen) ? chosen : names.get(names.size() - 1));
        } else if (preview != null) {
            preview.refresh();
        }
        form.setVisible(!names.isEmpty());
        addStep.setVisible(!names.isEmpty());
    }

    private void open(String name) {
        chosen = name;
        Outline outline = draft.outline();
        List<StepKind> following = Stream.of(StepKind.values())
                .filter(kind -> kind.ports().stream().anyMatch(port -> port.accepts(outline.gives(name))))
                .toList();
        addStep.setItems(following);
        addStep.setEnabled(!following.isEmpty());
        list.removeAll();
        for (String step : outline.names()) {
            NativeButton button = new NativeButton(step, event -> open(step));
            button.getElement().setAttribute("aria-current", step.equals(name) ? "step" : "false");
            list.add(button);
        }
        Optional<StepKind> kind = outline.kind(name);
        Markup.replace(
                form,
                Markup.div(
                        "spread",
                        new H2(kind.map(known -> tr(known.title)).orElse(name)),
                        Buttons.small(Buttons.button(tr("Remove step"), button -> remove(name)))),
                Markup.hint(kind.map(known -> tr(known.help)).orElse("")),
                new StepForm(access, Stock.of(access), draft, name));
        output.removeAll();
        preview = kind.filter(StepKind::hasPreview)
                .map(known -> new StepPreviewer(access, draft, name))
                .orElse(null);
        Optional.ofNullable(preview).ifPresent(output::add);
    }

    private void remove(String name) {
        List<String> names = draft.outline().names();
        if (new Chain(draft.outline()).canRemove(name)) {
            chosen = names.get(names.indexOf(name) == 0 ? 1 : names.indexOf(name) - 1);
            draft.change(outline -> new Chain(outline).remove(name));
        } else {
            Toast.failure(tr("This step cannot go while another needs it, or while it is the only one."));
        }
    }
}
