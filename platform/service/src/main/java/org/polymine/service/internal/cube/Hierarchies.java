package org.polymine.service.internal.cube;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.polymine.engine.subject.Subject;
import org.polymine.service.task.ItemGroups;

/** Reads a subject's dimensions as hierarchies of items. */
final class Hierarchies {

    private Hierarchies() {}

    /** By {@code SUBJECT.DIMENSION}, with the cube's name between where two cubes differ in it. */
    static Map<String, ItemGroups> of(Subject subject) {
        Map<String, ItemGroups> found = new LinkedHashMap<>();
        for (Subject.Cube cube : subject.cubes()) {
            for (Subject.Dimension dimension : cube.dimensions()) {
                ItemGroups groups = of(dimension, cube.facts());
                String name = subject.name() + "." + dimension.name();
                if (!groups.groups().isEmpty() && !found.containsValue(groups)) {
                    found.put(
                            found.containsKey(name)
                                    ? subject.name() + "." + cube.name() + "." + dimension.name()
                                    : name,
                            groups);
                }
            }
        }
        return found;
    }

    /** Items are what the facts hold: a key or, with no table of its own, the finest level. */
    private static ItemGroups of(Subject.Dimension dimension, String facts) {
        List<String> levels = new ArrayList<>(dimension.levels());
        Collections.reverse(levels);
        Subject.Lookup lookup = dimension.lookup();
        String item = lookup == null ? levels.get(0) : lookup.key();
        levels.removeIf(item::equalsIgnoreCase);
        return new ItemGroups(lookup == null ? facts : lookup.table(), item, levels);
    }
}
