package org.polymine.engine.input;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.warehouse.read.ReadOptions;
import org.polymine.warehouse.read.SourceFile;

/** Keeps codes as they are spelled. Read as numbers, the items 250.1 and 250.10 would become one. */
public final class CodeColumns {
    private CodeColumns() {}

    /** Opens a file whose transaction and item columns, by the given roles, keep their spelling. */
    public static SourceFile open(Path file, String name, Map<String, String> options, Map<String, Role> roles) {
        return open(
                file,
                name,
                options,
                field -> field.type() == FieldType.NUMERIC
                        && roles.entrySet().stream()
                                .anyMatch(role -> role.getKey().equalsIgnoreCase(field.name())
                                        && (role.getValue() == Role.ITEM || role.getValue() == Role.TRANSACTION)));
    }

    /** Opens a file, and reads it again if a column that {@code isCode} picks was first taken for a quantity. */
    public static SourceFile open(Path file, String name, Map<String, String> options, Predicate<Field> isCode) {
        SourceFile first = SourceFile.open(file, name, ReadOptions.of(options));
        Map<String, String> asText = new LinkedHashMap<>(options);
        first.schema().fields().stream()
                .filter(field -> field.type().isQuantity() && isCode.test(field))
                .map(field -> "type." + field.name())
                .filter(key -> options.keySet().stream().noneMatch(key::equalsIgnoreCase))
                .forEach(key -> asText.put(key, FieldType.TEXT.id()));
        return asText.equals(options) ? first : SourceFile.open(file, name, ReadOptions.of(asText));
    }
}
