package org.polymine.kernels.words;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds typed names among known ones: exactly if it can, and otherwise by {@link TypedText#key}. */
public final class Vocabulary {
    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<String, List<Integer>> loose = new HashMap<>();

    public Vocabulary(List<String> names) {
        for (int position = 0; position < names.size(); position++) {
            exact.put(names.get(position), position);
            loose.computeIfAbsent(TypedText.key(names.get(position)), key -> new ArrayList<>())
                    .add(position);
        }
    }

    /** The positions of the names that it may mean: none, one, or several where it is ambiguous. */
    public List<Integer> find(String typed) {
        Integer position = exact.get(typed);
        return position != null ? List.of(position) : loose.getOrDefault(TypedText.key(typed), List.of());
    }
}
