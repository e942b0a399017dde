package org.polymine.web.internal.console.wizard;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.html.Div;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.service.task.ItemGroups;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Fields;

/** Chooses the table, or the dimension of a cube, that says which groups a pattern miner's items belong to. */
final class HierarchyForm extends Div {
    private static final long serialVersionUID = 1;

    private final transient Choices choices;
    private final Div columns = Markup.div("field-grid");
    private transient @Nullable ItemGroups offered;
    private String fittedTo = "";

    HierarchyForm(Choices choices) {
        this.choices = choices;
        Access access = choices.access;
        Map<String, ItemGroups> dimensions = new LinkedHashMap<>();
        access.cubes()
                .hierarchies(access.caller())
                .forEach((name, groups) -> dimensions.put(tr("Dimension {0}", name), groups));
        List<String> sources = new ArrayList<>(dimensions.keySet());
        access.tables().list(access.caller()).forEach(table -> sources.add(table.name()));
        ItemGroups before = choices.hierarchy;
        offered = before;
        fittedTo = itemColumn();
        ComboBox<String> source =
                Fields.choice(tr("Hierarchy"), sources, before == null ? null : before.table(), chosen -> {
                    offered = chosen == null
                            ? null
                            : dimensions.containsKey(chosen) ? dimensions.get(chosen) : guess(chosen);
                    choices.hierarchy = offered == null ? null : fitted(offered);
                    showColumns();
                });
        source.setClearButtonVisible(true);
        source.setPlaceholder(tr("None"));
        source.setHelperText(tr(
                "A table or a cube's dimension with a row for each item. Rules are then found among its groups too."));
        addClassName("stack");
        add(Markup.div("field-grid", source), columns);
        showColumns();
    }

    /** For when the baskets may have another item column than before. */
    void refit() {
        String item = itemColumn();
        if (offered != null && !item.equals(fittedTo)) {
            choices.hierarchy = fitted(offered);
            showColumns();
        }
    }

    /** Where the mined items are one of the levels, it takes the key's place. A level with a member for each row groups nothing. */
    private ItemGroups fitted(ItemGroups hierarchy) {
        fittedTo = itemColumn();
        List<String> levels = Stream.concat(Stream.of(hierarchy.item()), hierarchy.groups().stream())
                .toList();
        int item = IntStream.range(0, levels.size())
                .filter(level -> levels.get(level).equalsIgnoreCase(fittedTo))
                .findFirst()
                .orElse(0);
        Schema schema = schema(hierarchy.table());
        long rows = choices.access
                .tables()
                .get(choices.access.caller(), hierarchy.table())
                .rows();
        return new ItemGroups(
                hierarchy.table(),
                levels.get(item),
                levels.stream()
                        .skip(item + 1L)
                        .filter(level -> schema.field(level).labels().size() < rows
                                && schema.field(level).type() != FieldType.TEXT)
                        .toList());
    }

    /** A broader group has fewer members. */
    private ItemGroups guess(String table) {
        List<Field> fields = schema(table).fields();
        String item = fields.stream()
                .map(Field::name)
                .filter(itemColumn()::equalsIgnoreCase)
                .findFirst()
                .orElse(fields.get(0).name());
        return new ItemGroups(
                table,
                item,
                fields.stream()
                        .filter(field -> field.type() == FieldType.NOMINAL
                                && field.role() == Role.INPUT
                                && !field.name().equals(item))
                        .sorted(Comparator.comparingInt(field -> -field.labels().size()))
                        .map(Field::name)
                        .toList());
    }

    /** Without the dimension that a cube's facts put before it. */
    private String itemColumn() {
        return choices.roles()
                .holder(Role.ITEM)
                .map(item -> item.name().replaceFirst(".*\\.", ""))
                .orElse("");
    }

    private void showColumns() {
        columns.removeAll();
        ItemGroups hierarchy = choices.hierarchy;
        if (hierarchy == null) {
            return;
        }
        List<String> names =
                schema(hierarchy.table()).fields().stream().map(Field::name).toList();
        ComboBox<String> item = Fields.choice(tr("Its items"), names, hierarchy.item(), chosen -> {
            ItemGroups now = requireNonNull(choices.hierarchy);
            String column = requireNonNullElse(chosen, now.item());
            choices.hierarchy = new ItemGroups(
                    now.table(),
                    column,
                    now.groups().stream().filter(group -> !group.equals(column)).toList());
            showColumns();
        });
        item.setHelperText(tr("The column of {0} that spells items as the baskets do.", hierarchy.table()));
        MultiSelectComboBox<String> groups = Fields.choices(
                tr("Its groups"),
                names.stream().filter(name -> !name.equals(hierarchy.item())).toList(),
                hierarchy.groups(),
                chosen -> choices.hierarchy = new ItemGroups(hierarchy.table(), hierarchy.item(), chosen));
        groups.setHelperText(tr("Choose the narrowest first, and the broadest last."));
        columns.add(item, groups);
    }

    private Schema schema(String table) {
        return choices.access.tables().schema(choices.access.caller(), table);
    }
}
