package org.polymine.web.internal.console.table;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.service.table.Preview;
import org.polymine.service.table.Preview.ColumnCounts;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.TableColumn;
import org.polymine.web.internal.console.widget.Terms;

/** The columns of a preview, whose types and roles the user can change. */
final class ColumnChoices extends Div {
    private static final long serialVersionUID = 1;
    private static final int PAGE_SIZE = 25;
    private static final List<FieldType> CHOOSABLE_TYPES = Arrays.stream(FieldType.values())
            .filter(type -> type != FieldType.ITEMS)
            .toList();

    private final transient Map<String, FieldType> types = new HashMap<>();
    private final transient Map<String, Role> roles = new HashMap<>();
    private final transient Runnable retyped;
    private final PagedTable<Previewed> table = new PagedTable<>(
            "column",
            PAGE_SIZE,
            List.of(
                    TableColumn.text(tr("Name"), column -> column.field().name()),
                    TableColumn.of(tr("Type"), this::type),
                    TableColumn.of(tr("Role"), this::role),
                    TableColumn.number(
                            tr("Missing"),
                            column -> Formats.count(column.counts().missing())),
                    TableColumn.number(
                            tr("Distinct"),
                            column -> Formats.count(column.counts().distinct()))));

    private record Previewed(Field field, ColumnCounts counts) {}

    ColumnChoices(Runnable retyped) {
        this.retyped = retyped;
        add(table);
    }

    void show(Preview preview) {
        List<Field> fields = preview.head().schema().fields();
        // Another separator or header gives other columns, to which earlier choices do not apply.
        roles.keySet().retainAll(fields.stream().map(Field::name).collect(Collectors.toSet()));
        table.show(IntStream.range(0, fields.size())
                .mapToObj(index ->
                        new Previewed(fields.get(index), preview.columns().get(index)))
                .toList());
    }

    Map<String, String> typeOptions() {
        Map<String, String> options = new HashMap<>();
        types.forEach((column, type) -> options.put("type." + column, type.id()));
        return options;
    }

    Map<String, Role> roles() {
        return Map.copyOf(roles);
    }

    void forgetTypes() {
        types.clear();
        table.show(List.of());
    }

    private Component type(Previewed column) {
        Field field = column.field();
        if (field.type() == FieldType.ITEMS) {
            return new Text(Terms.word(field.type().id()));
        }
        return Fields.inCell(
                tr("Type of {0}", field.name()), CHOOSABLE_TYPES, type -> Terms.word(type.id()), field.type(), type -> {
                    types.put(field.name(), type);
                    retyped.run();
                });
    }

    private Component role(Previewed column) {
        String name = column.field().name();
        return Fields.role(name, roles.getOrDefault(name, column.field().role()), role -> roles.put(name, role));
    }
}
