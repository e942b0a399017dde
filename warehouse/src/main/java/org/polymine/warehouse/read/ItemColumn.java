package org.polymine.warehouse.read;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;

/** The one column that baskets and flags give. */
final class ItemColumn {
    static final String NAME = "items";

    private ItemColumn() {}

    /** Its labels are sorted; on an append, the new ones follow those of the existing column. */
    static Field of(TextFile file, List<String> items, @Nullable Schema existing) {
        List<String> sorted = items.stream().sorted().toList();
        if (existing == null) {
            return Field.items(NAME, sorted);
        }
        Field field = existing.fields().stream()
                .filter(candidate -> candidate.type() == FieldType.ITEMS)
                .findFirst()
                .orElseThrow(() -> file.refuse("was read as baskets, but the table has the ordinary columns "
                        + Phrases.quoteAll(Request.names(existing)) + ". Give --layout table."));
        Set<String> labels = new LinkedHashSet<>(field.labels());
        labels.addAll(sorted);
        return new Field(field.name(), field.type(), field.role(), List.copyOf(labels));
    }
}
