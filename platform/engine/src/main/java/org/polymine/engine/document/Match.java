package org.polymine.engine.document;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An entry that a collection is to have.
 *
 * @param key null in a list
 * @param old the place of the entry whose text it takes over, or {@link #NEW}
 */
record Match(@Nullable String key, Object value, int old) {
    static final int NEW = -1;

    /** Entries match by key, and items by value. What is left matches in order: items always, and keys where they were renamed. */
    static List<Match> of(List<Piece.Entry> entries, Object wanted) {
        Map<Object, Deque<Integer>> places = new HashMap<>();
        for (int place = 0; place < entries.size(); place++) {
            Piece.Entry entry = entries.get(place);
            places.computeIfAbsent(
                            entry.key() == null ? entry.value().value() : entry.key(), first -> new ArrayDeque<>())
                    .add(place);
        }
        List<Match> matches = new ArrayList<>();
        if (wanted instanceof Map<?, ?> mapping) {
            mapping.forEach((key, value) -> matches.add(new Match(key.toString(), value, take(places, key))));
        } else {
            ((List<?>) wanted).forEach(value -> matches.add(new Match(null, value, take(places, value))));
        }
        Set<Integer> free = new TreeSet<>();
        places.values().forEach(free::addAll);
        Iterator<Integer> inOrder = free.iterator();
        return IntStream.range(0, matches.size())
                .mapToObj(place -> {
                    Match match = matches.get(place);
                    if (match.old != NEW) {
                        return match;
                    } else if (match.key == null) {
                        return new Match(null, match.value, inOrder.hasNext() ? inOrder.next() : NEW);
                    }
                    boolean renamed = matches.size() == entries.size() && free.contains(place);
                    return new Match(match.key, match.value, renamed ? place : NEW);
                })
                .toList();
    }

    private static int take(Map<Object, Deque<Integer>> places, Object identity) {
        Deque<Integer> found = places.get(identity);
        return found == null || found.isEmpty() ? NEW : found.remove();
    }

    /** Equal, and with keys in the same order. */
    static boolean same(Object one, Object other) {
        if (one instanceof Map<?, ?> left && other instanceof Map<?, ?> right) {
            return List.copyOf(left.keySet()).equals(List.copyOf(right.keySet()))
                    && same(List.copyOf(left.values()), List.copyOf(right.values()));
        } else if (one instanceof List<?> left && other instanceof List<?> right) {
            return left.size() == right.size()
                    && IntStream.range(0, left.size()).allMatch(place -> same(left.get(place), right.get(place)));
        }
        return one.equals(other);
    }
}
