package org.polymine.web.internal.console.cube;

import static java.util.Objects.requireNonNullElse;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.html.Div;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.polymine.api.Field;
import org.polymine.service.cube.SubjectInfo;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;

/** The forms of the cube wizard. Each writes its changes to the draft at once. */
record CubeForms(CubeDraft draft) {
    Component facts() {
        ComboBox<String> subject = Fields.choice(
                tr("Subject"),
                draft.access.cubes().subjects(draft.access.caller()).stream()
                        .map(SubjectInfo::name)
                        .toList(),
                draft.subject.isEmpty() ? null : draft.subject,
                chosen -> choose(requireNonNullElse(chosen, ""), draft.facts));
        subject.addCustomValueSetListener(event -> subject.setValue(event.getDetail()));
        subject.setHelperText(tr("Choose one, or type a new name."));
        ComboBox<String> facts = Fields.choice(
                tr("Table of facts"),
                draft.tables(),
                draft.facts.isEmpty() ? null : draft.facts,
                chosen -> choose(draft.subject, requireNonNullElse(chosen, "")));
        facts.setHelperText(tr("One row for each sale, call or other event."));
        return Markup.div("field-grid", subject, facts);
    }

    private void choose(String subject, String facts) {
        draft.subject = subject;
        draft.facts = facts;
        if (!facts.isEmpty()) {
            CubeGuess.fill(draft);
        }
    }

    Component dimensions() {
        return Markup.div(
                "stack",
                Markup.hint(
                        tr(
                                "Choose levels from the coarsest to the finest. A date column gives year, quarter, month and day.")),
                list(draft.dimensions, tr("dimension"), CubeDraft.Dimension::new, this::dimension));
    }

    private void dimension(Div line, CubeDraft.Dimension dimension) {
        List<String> origins = Stream.of(
                        Stream.of(CubeDraft.OWN_COLUMNS),
                        draft.shared().keySet().stream().map(name -> CubeDraft.SHARED + name),
                        draft.tables().stream())
                .flatMap(Function.identity())
                .toList();
        ComboBox<String> from = Fields.choice(tr("From"), origins, dimension.from, chosen -> {
            dimension.from = requireNonNullElse(chosen, CubeDraft.OWN_COLUMNS);
            dimension.key = null;
            dimension.levels = List.of();
            dimension(line, dimension);
        });
        from.setItemLabelGenerator(CubeForms::nameOfOrigin);
        Markup.replace(line, Fields.text(tr("Name"), dimension.name, typed -> dimension.name = typed), from);
        boolean own = dimension.from.equals(CubeDraft.OWN_COLUMNS);
        if (!own) {
            line.add(Fields.choice(
                    tr("Column of the facts"),
                    columns(draft.facts),
                    dimension.column,
                    chosen -> dimension.column = chosen));
        }
        if (!dimension.from.startsWith(CubeDraft.SHARED)) {
            List<String> columns = columns(own ? draft.facts : dimension.from);
            MultiSelectComboBox<String> levels =
                    Fields.choices(tr("Levels"), columns, dimension.levels, chosen -> dimension.levels = chosen);
            levels.addClassName("formula");
            if (!own) {
                line.add(
                        Fields.choice(tr("Matches the key"), columns, dimension.key, chosen -> dimension.key = chosen));
            }
            line.add(levels);
            if (!own) {
                line.add(new Checkbox(
                        tr("Share with the subject's other cubes"),
                        dimension.share,
                        event -> dimension.share = event.getValue()));
            }
        }
    }

    private static String nameOfOrigin(String origin) {
        if (origin.startsWith(CubeDraft.SHARED)) {
            return tr("Shared: {0}", origin.substring(CubeDraft.SHARED.length()));
        }
        return origin.equals(CubeDraft.OWN_COLUMNS) ? tr(CubeDraft.OWN_COLUMNS) : origin;
    }

    Component measures() {
        List<String> columns = Stream.concat(Stream.of(CubeDraft.ROWS), columns(draft.facts).stream())
                .distinct()
                .toList();
        return list(
                draft.measures,
                tr("measure"),
                CubeDraft.Measure::new,
                (line, measure) -> line.add(
                        Fields.text(tr("Name"), measure.name, typed -> measure.name = typed),
                        Fields.choice(
                                tr("Is the"),
                                List.of("sum", "count", "distinct", "average", "min", "max"),
                                measure.aggregate,
                                chosen -> measure.aggregate = requireNonNullElse(chosen, "sum")),
                        Fields.choice(tr("Of"), columns, measure.column, chosen -> measure.column = chosen)));
    }

    private List<String> columns(String table) {
        return draft.schema(table).fields().stream().map(Field::name).toList();
    }

    private static <T> Component list(List<T> parts, String noun, Supplier<T> fresh, BiConsumer<Div, T> fields) {
        Div lines = Markup.div("stack");
        Consumer<T> show = part -> {
            Div line = Markup.div("field-row");
            fields.accept(line, part);
            Div framed = Markup.div("part", line);
            framed.add(Buttons.small(Buttons.button(tr("Remove {0}", noun), button -> {
                parts.remove(part);
                lines.remove(framed);
            })));
            lines.add(framed);
        };
        parts.forEach(show);
        return Markup.div(
                "stack", lines, new Div(Buttons.small(Buttons.button(Glyph.ADD, tr("Add {0}", noun), button -> {
                    parts.add(fresh.get());
                    show.accept(parts.get(parts.size() - 1));
                }))));
    }
}
