package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.warehouse.buffer.ColumnBuffer;

/**
 * A table with a column for each item, whose cells say whether the row's basket holds it. Absence is not an item.
 *
 * @param table the file as a table, with the flags as nominal columns
 * @param sources for each column of the schema, its position in the table; -1 for the items
 */
record Flags(Dataset table, Schema schema, List<Integer> sources, List<Flag> flags) implements Dataset {
    private static final Set<String> PRESENT = Set.of("1", "1.0", "1,0", "true", "t", "yes", "y", "x", "✓");
    private static final Set<String> ABSENT = Set.of("0", "0.0", "0,0", "false", "f", "no", "n");

    /** One item's column, and which of its labels mean that the item is present. */
    record Flag(int column, int item, List<Boolean> present) {}

    static Dataset read(TableReader reader, @Nullable Schema existing) {
        TextFile file = reader.survey().source().file();
        List<Request> requests = new ArrayList<>();
        List<String> items = new ArrayList<>();
        for (Request request : reader.requests()) {
            Field known =
                    existing == null || existing.find(request.name()).isEmpty() ? null : existing.field(request.name());
            if (known != null && known.type() != FieldType.ITEMS) {
                requests.add(new Request(
                        request.position(),
                        request.name(),
                        true,
                        request.forced(),
                        request.declared(),
                        request.stored(),
                        known));
            } else if (isFlag(request, reader.survey())) {
                items.add(request.name());
                Field flag = Field.nominal(request.name(), List.of());
                requests.add(
                        new Request(request.position(), request.name(), true, FieldType.NOMINAL, null, null, flag));
            } else {
                requests.add(request);
            }
        }
        if (items.isEmpty()) {
            throw file.refuse("has no column of flags such as 0/1 or yes/no. Give --layout table or --layout baskets.");
        }
        return of(file, reader.read(requests), Set.copyOf(items), ItemColumn.of(file, items, existing), existing);
    }

    /** Refuses a column that is neither flags nor one to keep beside them. */
    private static boolean isFlag(Request request, Survey survey) {
        if (request.forced() != null) {
            return false;
        }
        ColumnSurvey column = survey.column(request.position());
        Vocabulary texts = column.vocabulary();
        boolean flags =
                texts != null && texts.size() < 100 && texts.texts().stream().allMatch(Flags::isFlagValue);
        boolean unique = column.distinct() == survey.rows();
        boolean idName = Names.suggestsId(request.name()) || !request.named();
        // Two or three rows of quantities are easily unique by chance.
        boolean leads = request.position() == 0
                && (survey.rows() > 3
                        || Names.suggestsRecord(request.name())
                        || column.evidence().numbers.total() == 0);
        if (flags ? unique && idName && request.position() == 0 : idName || (unique && leads)) {
            return false;
        }
        if (flags) {
            return true;
        }
        throw survey.source()
                .file()
                .refuseColumn(
                        request.name(),
                        survey.locate(request.position(), 1, cell -> !isFlagValue(cell.toString()))
                                + " is not a flag such as 0/1, true/false or yes/no. Correct it, give --type "
                                + Phrases.argument(request.name())
                                + "=text to keep the column beside the baskets, or give --layout table.");
    }

    static boolean marksPresent(String text) {
        return PRESENT.contains(text.toLowerCase(Locale.ROOT));
    }

    static boolean isFlagValue(String text) {
        String word = text.toLowerCase(Locale.ROOT);
        return PRESENT.contains(word) || ABSENT.contains(word) || MissingMarks.contains(Cell.of(text));
    }

    private static Dataset of(
            TextFile file, Dataset table, Set<String> items, Field itemField, @Nullable Schema existing) {
        Vocabulary codes = Vocabulary.of(itemField.labels());
        List<Flag> flags = new ArrayList<>();
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < table.schema().fields().size(); i++) {
            Field field = table.schema().fields().get(i);
            if (items.contains(field.name())) {
                flags.add(new Flag(
                        i,
                        codes.find(Cell.of(field.name())),
                        field.labels().stream().map(Flags::marksPresent).toList()));
            } else if (field.name().equals(itemField.name())) {
                throw file.refuseColumn(field.name(), "that name is needed for the baskets. Rename the column.");
            } else {
                fields.add(existing == null && i == 0 && field.role() != Role.TIME ? field.withRole(Role.ID) : field);
            }
        }
        fields.add(itemField);
        Schema schema = existing == null ? new Schema(fields) : inOrder(file, new Schema(fields), existing);
        List<Integer> sources = schema.fields().stream()
                .map(field ->
                        field.type() == FieldType.ITEMS ? -1 : table.schema().indexOf(field.name()))
                .toList();
        Flags data = new Flags(table, schema, sources, flags);
        return table instanceof Table whole ? data.convert(whole) : data;
    }

    private static Schema inOrder(TextFile file, Schema found, Schema existing) {
        if (!Set.copyOf(Request.names(found)).equals(Set.copyOf(Request.names(existing)))) {
            throw file.refuse("gives the columns " + Phrases.quoteAll(Request.names(found)) + ", but the table has "
                    + Phrases.quoteAll(Request.names(existing)) + ".");
        }
        return new Schema(Request.names(existing).stream().map(found::field).toList());
    }

    @Override
    public long rowCount() {
        return table.rowCount();
    }

    @Override
    public void forEachBatch(Consumer<Table> action) {
        table.forEachBatch(batch -> action.accept(convert(batch)));
    }

    private Table convert(Table batch) {
        ColumnBuffer sets = new ColumnBuffer(FieldType.ITEMS, batch.rows());
        for (int row = 0; row < batch.rows(); row++) {
            for (Flag flag : flags) {
                int label = ((Column.Nominal) batch.columns().get(flag.column())).code(row);
                if (label != Column.Nominal.MISSING && flag.present().get(label)) {
                    sets.addItem(flag.item());
                }
            }
            sets.endItems();
        }
        return new Table(
                schema,
                sources.stream()
                        .map(source ->
                                source < 0 ? sets.build() : batch.columns().get(source))
                        .toList());
    }
}
