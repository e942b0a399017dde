package org.polymine.api;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.RandomAccess;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A schema's fields, which never change, with an index of their names, since a table of terms has thousands. */
final class FieldList extends AbstractList<Field> implements RandomAccess {
    private final List<Field> fields;
    private final Map<String, Integer> exact = new HashMap<>();
    /** Made at the first miss, which many schemas never see. */
    private volatile @Nullable Map<String, Integer> anyCase;

    FieldList(List<Field> fields) {
        this.fields = List.copyOf(fields);
        for (Field field : this.fields) {
            if (exact.put(field.name(), exact.size()) != null) {
                throw new IllegalArgumentException("Two columns are named '" + field.name() + "'");
            }
        }
    }

    @Override
    public Field get(int index) {
        return fields.get(index);
    }

    @Override
    public int size() {
        return fields.size();
    }

    OptionalInt find(String name) {
        Integer position = exact.get(name);
        position = position != null ? position : anyCase().get(name);
        return position == null ? OptionalInt.empty() : OptionalInt.of(position);
    }

    private Map<String, Integer> anyCase() {
        Map<String, Integer> index = anyCase;
        if (index == null) {
            index = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            for (int position = 0; position < fields.size(); position++) {
                index.putIfAbsent(fields.get(position).name(), position);
            }
            anyCase = index;
        }
        return index;
    }
}
