package org.polymine.web.internal.console.prepare;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Nav;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.polymine.api.Field;
import org.polymine.service.connection.ConnectionInfo;
import org.polymine.service.table.TableInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Notice;

/** The list of a task's steps, and the form and preview of the chosen one. */
final class StepEditor extends Div {
    private static final long serialVersionUID = 1;

    private final transient Access access;
    private final transient Outline outline;
    private final Nav list = new Nav();
    private final Div form = Markup.div("card");
    private final transient Background forms = new Background(form);
    private final PreviewCard preview;
    private final ComboBox<StepKind> addStep = new ComboBox<>(tr("Add a step"));
    private String chosen = "";

    StepEditor(Access access, Outline outline) {
        this.access = access;
        this.outline = outline;
        this.preview = new PreviewCard(access);
        list.addClassName("trail");
        list.setAriaLabel(tr("Steps"));
        addStep.setItems(EnumSet.complementOf(EnumSet.of(StepKind.SOURCE)));
        addStep.setItemLabelGenerator(kind -> tr(kind.title));
        Fields.whenPicked(addStep, kind -> open(outline.addAfter(chosen, kind)));
        ComboBox<String> addTable = new ComboBox<>(
                tr("Add a table"),
                access.tables().list(access.caller()).stream()
                        .map(TableInfo::name)
                        .toList());
        Fields.whenPicked(addTable, table -> open(outline.addTable(table)));
        addClassName("step-editor");
        add(Markup.div("form", list, addStep, addTable), Markup.div("stack", form, preview));
        open(outline.names().get(outline.names().size() - 1));
    }

    String document() {
        return access.tasks().write(access.caller(), outline.document());
    }

    private void open(String name) {
        chosen = name;
        addStep.setEnabled(outline.givesRows(name));
        list.removeAll();
        for (String step : outline.names()) {
            NativeButton button = new NativeButton(step, event -> open(step));
            button.getElement().setAttribute("aria-current", step.equals(name) ? "step" : "false");
            list.add(button);
        }
        Optional<StepKind> kind = StepKind.of(outline.step(name));
        Markup.replace(
                form,
                Markup.div(
                        "spread",
                        new H2(kind.map(known -> tr(known.title)).orElse(name)),
                        Buttons.small(Buttons.button(tr("Remove step"), button -> remove(name)))),
                Markup.hint(
                        kind.map(known -> tr(known.help)).orElse(tr("This step has no form here. Edit it as YAML."))));
        preview.removeAll();
        forms.abandon();
        if (kind.isPresent()) {
            String document = document();
            List<String> inputs = outline.inputsOf(name);
            forms.run(
                    () -> inputs.stream()
                            .limit(2)
                            .map(input -> columnsOf(document, input))
                            .toList(),
                    columns -> addFields(name, kind.get(), columns),
                    reason -> form.add(Notice.error().say(reason)));
            preview.show(document, name);
        }
    }

    private List<String> columnsOf(String document, String step) {
        return access.tasks().columns(access.caller(), document, step).fields().stream()
                .map(Field::name)
                .toList();
    }

    private void addFields(String name, StepKind kind, List<List<String>> columns) {
        Div fields = Markup.div("field-grid");
        fields.add(new StepForms(
                        new Bound(outline.step(name), () -> preview.show(document(), name)),
                        columns.isEmpty() ? List.of() : columns.get(0),
                        columns.size() < 2 ? List.of() : columns.get(1),
                        outline.candidatesFor(name),
                        access.connections().list(access.caller()).stream()
                                .map(ConnectionInfo::name)
                                .toList(),
                        () -> open(name))
                .of(kind));
        form.add(fields);
    }

    private void remove(String name) {
        int place = outline.names().indexOf(name);
        if (outline.remove(name)) {
            open(outline.names().get(Math.max(0, place - 1)));
        } else {
            Toast.failure(tr("This step cannot go while another needs it, or while it is the only one."));
        }
    }
}
