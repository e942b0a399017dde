package org.polymine.engine.baskets;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.polymine.api.Baskets;
import org.polymine.api.Ints;
import org.polymine.api.RefusedException;
import org.polymine.engine.table.Cells;

/** The items and groups that baskets hold, in alphabetical order, so that the order of the rows is lost. */
final class Catalogue {
    private final List<String> labels;
    private final int[] firsts;
    private final int[] parents;
    private final int longestLineage;

    Catalogue(ItemCoder coder, Hierarchy hierarchy, Consumer<String> warn) {
        List<String> names = coder.names();
        List<List<String>> held = IntStream.range(0, names.size())
                .mapToObj(code -> coder.isUsed(code) ? hierarchy.lineage(names.get(code)) : List.<String>of())
                .toList();
        labels = held.stream().flatMap(List::stream).distinct().sorted().toList();
        Map<String, Integer> codes = new HashMap<>();
        labels.forEach(label -> codes.put(label, codes.size()));
        firsts = held.stream()
                .mapToInt(lineage -> lineage.isEmpty() ? Baskets.NO_PARENT : requireNonNull(codes.get(lineage.get(0))))
                .toArray();
        longestLineage = held.stream().mapToInt(List::size).max().orElse(1);
        parents = labels.stream()
                .mapToInt(label -> codes.getOrDefault(hierarchy.parents().get(label), Baskets.NO_PARENT))
                .toArray();
        if (!hierarchy.equals(Hierarchy.NONE)) {
            noteUngrouped(
                    IntStream.range(0, names.size())
                            .filter(coder::isUsed)
                            .mapToObj(names::get)
                            .sorted()
                            .toList(),
                    hierarchy,
                    warn);
        }
    }

    private static void noteUngrouped(List<String> items, Hierarchy hierarchy, Consumer<String> warn) {
        List<String> ungrouped = items.stream()
                .filter(item -> !hierarchy.parents().containsKey(item))
                .toList();
        if (ungrouped.isEmpty()) {
            return;
        }
        if (ungrouped.size() == items.size()) {
            throw new RefusedException("The hierarchy has a group for none of the items, such as '" + items.get(0)
                    + "'. Its first column, or that with the role item, must spell them as the baskets do.");
        }
        warn.accept("The hierarchy has no group for " + Cells.count(ungrouped.size(), "item") + ", such as '"
                + ungrouped.get(0) + "'. Those stand for themselves.");
    }

    List<String> labels() {
        return labels;
    }

    Ints parents() {
        return longestLineage < 2 ? Ints.of() : Ints.of(parents);
    }

    int longestLineage() {
        return longestLineage;
    }

    /** The narrowest thing that a basket holds for having the item with a coder's code. */
    int first(int item) {
        return firsts[item];
    }

    int parent(int code) {
        return parents[code];
    }
}
