package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;

/**
 * What is known of a column before its values are read.
 *
 * @param position in the file's rows
 * @param named whether the file gives the name
 * @param forced the type given by the user
 * @param declared the column as the file declares it
 * @param stored the type that a typed file stores it as
 * @param existing the column that this one is appended to
 */
record Request(
        int position,
        String name,
        boolean named,
        @Nullable FieldType forced,
        @Nullable Field declared,
        @Nullable FieldType stored,
        @Nullable Field existing) {
    static List<Request> of(RowSource source, ReadOptions options, @Nullable Schema existing) {
        List<String> given = source.names();
        List<Field> declared = source.declared();
        Schema columns = new Schema(
                Names.distinct(given.stream().map(Names::withPlainSpaces).toList()).stream()
                        .map(name -> Field.of(name, FieldType.TEXT))
                        .toList());
        @Nullable FieldType[] forced = new FieldType[given.size()];
        for (Map.Entry<String, String> option : options.toMap().entrySet()) {
            if (option.getKey().startsWith(ReadOptions.TYPE_PREFIX)) {
                String name = option.getKey().substring(ReadOptions.TYPE_PREFIX.length());
                int position = columns.find(name)
                        .orElseThrow(() -> source.file()
                                .refuse("has no column " + Phrases.quote(name) + " for --type. Its columns are "
                                        + Phrases.quoteAll(names(columns)) + "."));
                forced[position] = FieldType.valueOf(option.getValue().toUpperCase(Locale.ROOT));
            }
        }
        @Nullable
        Field[] matches = existing == null ? new Field[given.size()] : match(source.file(), columns, existing);
        List<Request> requests = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            requests.add(new Request(
                    i,
                    columns.fields().get(i).name(),
                    !given.get(i).isEmpty(),
                    forced[i],
                    declared.isEmpty() ? null : declared.get(i),
                    source.storedType(i),
                    matches[i]));
        }
        return requests;
    }

    /** For each column of the file, the existing column of its name. */
    private static @Nullable Field[] match(TextFile file, Schema columns, Schema existing) {
        @Nullable Field[] matches = new Field[columns.fields().size()];
        List<String> absent = new ArrayList<>();
        for (Field field : existing.fields()) {
            int position = columns.find(field.name()).orElse(-1);
            if (position < 0 || matches[position] != null) {
                absent.add(field.name());
            } else {
                matches[position] = field;
            }
        }
        if (!absent.isEmpty()) {
            throw file.refuse("lacks " + Phrases.quoteAll(absent) + " of the table's columns. It has "
                    + Phrases.quoteAll(names(columns)) + ".");
        }
        return matches;
    }

    static List<String> names(Schema schema) {
        return schema.fields().stream().map(Field::name).toList();
    }

    /** The type that the column is to have, unless its values need a wider one; null if they alone decide. */
    @Nullable
    FieldType wanted() {
        if (forced != null) {
            return forced;
        }
        if (existing != null) {
            return existing.type();
        }
        if (declared != null) {
            return declared.type();
        }
        return stored == FieldType.TEXT ? null : stored;
    }
}
