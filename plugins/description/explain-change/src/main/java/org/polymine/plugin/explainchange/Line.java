package org.polymine.plugin.explainchange;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.polymine.kernels.description.Prose;

/** A paragraph of the memo, which knows where each of its numbers comes from. */
final class Line {
    enum Period {
        BEFORE,
        AFTER,
        BOTH
    }

    /** The characters from {@code start} up to {@code end} are a figure of a segment, which is best seen across some dimensions. */
    record Reference(int start, int end, Period period, Segment segment, Set<Integer> across) {}

    private final String kind;
    private final Segment segment;
    private final Set<Integer> across;
    private final StringBuilder text = new StringBuilder();
    private final List<Reference> references = new ArrayList<>();

    Line(String kind, Segment segment, Set<Integer> across) {
        this.kind = kind;
        this.segment = segment;
        this.across = across;
    }

    Line(String kind) {
        this(kind, Segment.WHOLE, Set.of());
    }

    Line say(String words) {
        text.append(words);
        return this;
    }

    Line cite(String figure, Period period) {
        references.add(new Reference(text.length(), text.length() + figure.length(), period, segment, across));
        return say(figure);
    }

    Line cite(String figure) {
        return cite(figure, Period.BOTH);
    }

    Line signed(double value) {
        return cite((value > 0 ? "+" : "") + Prose.amount(value));
    }

    /** Such as "rose by 5 (10%), from 50 to 55". Only a positive base gives a percentage. */
    Line moved(double before, double after) {
        if (isSame(before, after)) {
            return say("stayed at ").cite(Prose.amount(after));
        }
        say(after > before ? "rose by " : "fell by ").cite(Prose.amount(Math.abs(after - before)));
        if (before > 0) {
            say(" (").cite(Prose.percent(Math.abs(after / before - 1))).say(")");
        }
        return say(", from ")
                .cite(Prose.amount(before), Period.BEFORE)
                .say(" to ")
                .cite(Prose.amount(after), Period.AFTER);
    }

    /** Such as "rose by 10%", from a positive base. */
    Line grew(double before, double after) {
        return isSame(before, after)
                ? say("did not change")
                : say(after > before ? "rose by " : "fell by ").cite(Prose.percent(Math.abs(after / before - 1)));
    }

    static boolean isSame(double one, double other) {
        return Math.abs(one - other) <= 1e-12 * Math.abs(one);
    }

    String kind() {
        return kind;
    }

    String text() {
        return text.toString();
    }

    List<Reference> references() {
        return references;
    }
}
