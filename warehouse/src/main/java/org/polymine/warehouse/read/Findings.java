package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What the user is told about a reading: the options as they were settled, and a sentence for each guess. */
final class Findings {
    private final Map<String, String> settings;
    private final List<String> notes = new ArrayList<>();

    private final Set<String> merging = new HashSet<>();
    private List<String> sheets = List.of();
    private List<ColumnProfile> estimates = List.of();

    Findings(ReadOptions given) {
        settings = new TreeMap<>(given.toMap());
    }

    void settle(String key, String value) {
        settings.put(key, value);
    }

    void offerSheets(List<String> names) {
        sheets = List.copyOf(names);
    }

    List<String> sheets() {
        return sheets;
    }

    void estimate(List<ColumnProfile> columns) {
        estimates = columns;
    }

    /** None where the rows were kept. */
    List<ColumnProfile> estimates() {
        return estimates;
    }

    void note(String sentence) {
        notes.add(sentence);
    }

    void merged(String column, String one, String other) {
        merging.add(column);
        note(Phrases.quote(one) + " and " + Phrases.quote(other) + " in " + Phrases.quote(column)
                + " were read as the same number. If they are codes, give --type " + Phrases.argument(column)
                + "=text.");
    }

    boolean merges(String column) {
        return merging.contains(column);
    }

    Map<String, String> settings() {
        return Collections.unmodifiableMap(settings);
    }

    List<String> notes() {
        return List.copyOf(notes);
    }
}
