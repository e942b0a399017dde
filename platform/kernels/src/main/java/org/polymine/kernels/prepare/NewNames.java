package org.polymine.kernels.prepare;

import java.util.Set;
import java.util.TreeSet;
import org.polymine.api.Schema;

/** Names for new columns, which differ in more than letter case from a table's columns and from each other. */
public final class NewNames {
    private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    public NewNames(Schema schema) {
        schema.fields().forEach(field -> taken.add(field.name()));
    }

    /** The name itself if it is free, and otherwise that name with a number. */
    public String claim(String wanted) {
        String name = wanted;
        for (int number = 2; !taken.add(name); number++) {
            name = wanted + "_" + number;
        }
        return name;
    }
}
