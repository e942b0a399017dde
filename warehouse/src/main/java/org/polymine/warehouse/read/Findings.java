package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What the user is told about a reading: the options as they were settled, and a sentence for each guess. */
final class Findings {
    private final Map<String, String> settings;
    private final List<String> notes = new ArrayList<>();

    Findings(ReadOptions given) {
        settings = new TreeMap<>(given.toMap());
    }

    void settle(String key, String value) {
        settings.put(key, value);
    }

    void note(String sentence) {
        notes.add(sentence);
    }

    Map<String, String> settings() {
        return Collections.unmodifiableMap(settings);
    }

    List<String> notes() {
        return List.copyOf(notes);
    }
}
