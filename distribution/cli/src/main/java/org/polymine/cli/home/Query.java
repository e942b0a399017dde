package org.polymine.cli.home;

import java.util.Collection;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.polymine.engine.task.Names;

/** A path of the REST API with its parameters. */
final class Query {
    private final StringJoiner text;

    Query(String path) {
        text = new StringJoiner("&", path + "?", "").setEmptyValue(path);
    }

    /** For {@code NAME} or {@code NAME@VERSION}. */
    static String table(String reference) {
        Names.table(reference.replaceFirst("@[0-9]+$", ""));
        return "tables/" + HomeClient.escaped(reference);
    }

    /** Leaves a null out. */
    Query with(String name, @Nullable Object value) {
        if (value != null) {
            text.add(name + "=" + HomeClient.escaped(value.toString()));
        }
        return this;
    }

    Query withEach(String name, Collection<String> values) {
        values.forEach(value -> with(name, value));
        return this;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
