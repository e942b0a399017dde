package org.polymine.plugin.prefixspan;

import java.util.List;
import java.util.Objects;
import org.polymine.api.Context;
import org.polymine.plugin.prefixspan.SequenceParams.Kind;

/** One thread's search, depth first. */
final class PatternSearch {
    private final Kind kind;
    private final int maxLength;
    private final long minCount;
    private final Findings.Sink sink;
    private final Context context;
    private final Projector projector;
    private final GrowingPattern pattern;
    private final Insertions insertions;
    private final Detours detours;
    private int commonestStep;

    PatternSearch(
            Events events, Timing timing, SequenceParams params, long minCount, Findings.Sink sink, Context context) {
        this.kind = params.kind();
        this.maxLength = Objects.requireNonNullElse(params.maxLength(), Integer.MAX_VALUE);
        this.minCount = minCount;
        this.sink = sink;
        this.context = context;
        projector = new Projector(events, timing);
        pattern = new GrowingPattern(events);
        detours = new Detours(events, timing);
        insertions = new Insertions(events, timing, pattern, context);
    }

    /** Reports what is wanted of a frequent pattern and of all that begin with it. */
    void grow(Projection projection) {
        context.checkCancelled();
        pattern.push(projection);
        sink.countVisit(insertions.takeReads());
        if (kind == Kind.FREQUENT) {
            sink.report(pattern);
            if (pattern.length() < maxLength) {
                growAll(projector.extend(projection, this::takes));
            }
        } else if (!insertions.leadsToEveryEnd(projection)) {
            commonestStep = 0;
            List<Projection> longer = projector.extend(projection, this::takes);
            long fatal = kind == Kind.CLOSED ? projection.count : minCount;
            if (commonestStep < fatal && !insertions.holdsIn(fatal, projection)) {
                sink.report(pattern);
            }
            growAll(longer);
        }
        pattern.pop();
    }

    private void growAll(List<Projection> longer) {
        for (Projection projection : longer) {
            if (kind == Kind.FREQUENT || !detours.exist(projection, longer)) {
                grow(projection);
            }
        }
    }

    private boolean takes(int step, int count) {
        commonestStep = Math.max(commonestStep, count);
        return count >= minCount && pattern.length() < maxLength;
    }
}
