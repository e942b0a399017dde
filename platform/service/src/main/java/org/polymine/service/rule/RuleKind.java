package org.polymine.service.rule;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;

/** A reason to pass over an association rule, and the label in one of its columns that says so. */
public enum RuleKind {
    REDUNDANT("mark", "redundant"),
    UNPRODUCTIVE("mark", "unproductive"),
    PADDED("mark", "padded"),
    MIRRORED("mark", "mirrored"),
    INSIGNIFICANT("significant", "no"),
    KNOWN("known", "yes");

    private final String column;
    private final String label;

    RuleKind(String column, String label) {
        this.column = column;
        this.label = label;
    }

    public String column() {
        return column;
    }

    public String label() {
        return label;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Those that rules with these columns can be told by. */
    public static List<RuleKind> in(Schema rules) {
        return Stream.of(values())
                .filter(kind -> rules.find(kind.column).isPresent())
                .toList();
    }

    public static RuleKind parse(String text) {
        return Stream.of(values())
                .filter(kind -> kind.id().equals(text))
                .findFirst()
                .orElseThrow(() -> new RefusedException("The rules that can be hidden are "
                        + Stream.of(values()).map(RuleKind::id).collect(joining(", ")) + ", not '" + text + "'."));
    }
}
