package org.polymine.web.internal.console.cube;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.service.cube.ChangeQuery;
import org.polymine.service.cube.CubeQuery;

/** An explanation as parameters of the cube browser's address, beside those of its view. */
final class ChangeAddress {
    private static final String PREFIX = "change-";

    private ChangeAddress() {}

    static Map<String, List<String>> parameters(ChangeQuery query) {
        Map<String, List<String>> parameters = new TreeMap<>();
        parameters.put(PREFIX + "measure", query.cell().measures());
        parameters.put(PREFIX + "where", query.cell().parameters().getOrDefault("where", List.of()));
        parameters.put(PREFIX + "level", Stream.ofNullable(query.level()).toList());
        parameters.put(PREFIX + "before", Stream.ofNullable(query.before()).toList());
        parameters.put(PREFIX + "after", Stream.ofNullable(query.after()).toList());
        return parameters;
    }

    static Optional<ChangeQuery> read(String cube, Map<String, List<String>> parameters) {
        Map<String, List<String>> own = new TreeMap<>();
        parameters.forEach((name, values) -> {
            if (name.startsWith(PREFIX)) {
                own.put(name.substring(PREFIX.length()), values);
            }
        });
        return own.containsKey("measure")
                ? Optional.of(new ChangeQuery(
                        CubeQuery.of(cube, own), first(own, "level"), first(own, "before"), first(own, "after")))
                : Optional.empty();
    }

    private static @Nullable String first(Map<String, List<String>> parameters, String name) {
        return parameters.getOrDefault(name, List.of()).stream().findFirst().orElse(null);
    }
}
