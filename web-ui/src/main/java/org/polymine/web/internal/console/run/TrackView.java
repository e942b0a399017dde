package org.polymine.web.internal.console.run;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.polymine.api.Field;
import org.polymine.service.table.TableInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Notice;

/** Makes the task that holds published scores against what happened later. */
@Route(value = "track/:scores?", layout = Frame.class)
public final class TrackView extends View {
    private static final long serialVersionUID = 1;
    public static final String ADDRESS = "/track";

    private final ComboBox<String> scores = new ComboBox<>(tr("Table of scores"));
    private final ComboBox<String> outcomes = new ComboBox<>(tr("Table of outcomes"));
    private final MultiSelectComboBox<String> keys = Fields.several(tr("Columns that match a score to its outcome"));
    private final ComboBox<String> actual = new ComboBox<>(tr("Column of what happened"));
    private final ComboBox<String> period = new ComboBox<>(tr("Column of the period"));
    private final TextField name = new TextField(tr("Task name"));

    public TrackView() {
        keys.setHelperText(
                tr(
                        "Such as the customer and the month. Where the tables name them differently, edit the task afterwards."));
        period.setHelperText(tr("Each of its values is measured apart."));
        period.setClearButtonVisible(true);
        scores.addValueChangeListener(event -> offerColumns());
        outcomes.addValueChangeListener(event -> offerColumns());
    }

    @Override
    protected void build() {
        header(tr("Compare scores with outcomes"))
                .within(tr("Models"), Addresses.MODELS)
                .byline(
                        tr(
                                "See how a model really did, period by period. This makes a task, which can be scheduled and raise alerts."));
        List<String> tables = access.tables().list(access.caller()).stream()
                .map(TableInfo::name)
                .toList();
        scores.setItems(tables);
        outcomes.setItems(tables);
        optionalParameter("scores").filter(tables::contains).ifPresent(scores::setValue);
        Notice problem = Notice.error();
        add(Markup.div(
                "card stack run-form",
                scores,
                outcomes,
                keys,
                actual,
                period,
                name,
                problem,
                Markup.div(
                        "actions",
                        Buttons.primary(
                                Buttons.button(Glyph.RUN, tr("Create and run"), button -> create(button, problem))))));
    }

    private List<String> columns(ComboBox<String> table) {
        return table.getOptionalValue()
                .map(chosen -> access.tables().schema(access.caller(), chosen).fields().stream()
                        .map(Field::name)
                        .toList())
                .orElse(List.of());
    }

    private void offerColumns() {
        List<String> scored = columns(scores);
        List<String> known = columns(outcomes);
        keys.setItems(scored.stream()
                .filter(column -> known.stream().anyMatch(column::equalsIgnoreCase))
                .toList());
        actual.setItems(known);
        period.setItems(scored);
        scores.getOptionalValue().ifPresent(table -> name.setValue(table + " outcomes"));
    }

    private void create(NativeButton button, Notice problem) {
        if (keys.isEmpty() || actual.isEmpty()) {
            problem.say(tr("Choose both tables, the columns that match, and the column of what happened."));
            return;
        }
        Map<String, Object> track = new LinkedHashMap<>();
        track.put("track", "scores");
        track.put("with", "outcomes");
        track.put("on", List.copyOf(keys.getValue()));
        track.put("actual", actual.getValue());
        period.getOptionalValue().ifPresent(column -> track.put("by", column));
        Map<String, Object> steps = new LinkedHashMap<>();
        steps.put("scores", Map.of("source", scores.getValue()));
        steps.put("outcomes", Map.of("source", outcomes.getValue()));
        steps.put("record", track);
        Map<String, Object> outline =
                new TreeMap<>(Map.of("format", "1", "name", name.getValue().strip(), "steps", steps));
        Background.press(
                button,
                () -> access.runs()
                        .submit(
                                access.caller(),
                                access.tasks()
                                        .create(access.caller(), access.tasks().write(access.caller(), outline))
                                        .name()),
                run -> Addresses.open(Addresses.run(run.id())),
                problem::say);
    }
}
