package org.polymine.web.internal.console.model;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.TextField;
import java.util.LinkedHashMap;
import java.util.Map;
import org.polymine.api.RefusedException;
import org.polymine.service.table.TableInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.draft.Outline;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Notice;

/** Makes and runs a task that scores a table with whichever version is champion at each run. */
final class TableScoring extends Div {
    private static final long serialVersionUID = 1;

    TableScoring(Access access, String model, boolean predicts) {
        ComboBox<String> table = Fields.choice(
                tr("Table"),
                access.tables().list(access.caller()).stream()
                        .map(TableInfo::name)
                        .toList(),
                null,
                chosen -> {});
        TextField output = Fields.text(tr("Publish as"), model + "_scores", typed -> {});
        Checkbox reasons = new Checkbox(tr("Give each row's three main reasons"), predicts);
        reasons.setVisible(predicts);
        Notice problem = Notice.error();
        NativeButton run = Buttons.button(Glyph.RUN, tr("Create task and run"), button -> {
            String source = table.getValue();
            String published = output.getValue().strip();
            int count = reasons.getValue() ? 3 : 0;
            if (source == null) {
                problem.say(tr("Choose a table."));
            } else {
                Background.press(
                        button, () -> submit(access, model, source, published, count), Addresses::open, problem::say);
            }
        });
        addClassName("card");
        add(
                new H2(tr("Score a table")),
                Markup.div("field-grid narrow", table, output),
                reasons,
                problem,
                Markup.div("actions", run));
    }

    /** Returns the address of the run. */
    private static String submit(Access access, String model, String table, String published, int reasons) {
        if (access.tables().list(access.caller()).stream()
                .anyMatch(other -> other.name().equalsIgnoreCase(published))) {
            throw new RefusedException(tr(
                    "There is a table '{0}' already. Publish under a new name, or run again the task that made it.",
                    published));
        }
        Map<String, Object> steps = new LinkedHashMap<>();
        steps.put("data", Map.of("source", table));
        steps.put("champion", Map.of("model", model));
        steps.put("scores", Outline.pairs("apply", "champion", "data", "data", "reasons", reasons));
        steps.put("output", Outline.pairs("publish", "scores", "as", published));
        String document =
                access.tasks().write(access.caller(), Outline.pairs("format", 1, "name", published, "steps", steps));
        return Addresses.run(access.runs()
                .submit(
                        access.caller(),
                        access.tasks().create(access.caller(), document).name())
                .id());
    }
}
