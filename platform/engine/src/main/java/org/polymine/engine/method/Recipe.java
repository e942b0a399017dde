package org.polymine.engine.method;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An algorithm with its settings, and the preparation that is fitted before it.
 *
 * @param algorithm its id, perhaps with a {@linkplain PluginRef version}
 * @param params values as users type them, so that thresholds stay exact
 */
public record Recipe(String algorithm, Map<String, String> params, List<Recipe> prepare) {
    public Recipe {
        params = Collections.unmodifiableMap(new LinkedHashMap<>(params));
        prepare = List.copyOf(prepare);
    }

    /** The preparation and then the algorithm itself, in the order in which they are fitted. */
    public List<Recipe> stages() {
        return Stream.concat(prepare.stream(), Stream.of(this)).toList();
    }
}
