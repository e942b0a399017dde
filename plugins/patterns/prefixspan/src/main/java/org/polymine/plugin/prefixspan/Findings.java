package org.polymine.plugin.prefixspan;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import org.polymine.api.Context;
import org.polymine.api.Dataset;
import org.polymine.api.RefusedException;
import org.polymine.api.SequentialPatterns;
import org.polymine.api.SequentialRules;
import org.polymine.api.TableWriter;
import org.polymine.kernels.patterns.Confidence;

/** Writes patterns and drafts of their rules, and holds a run to its limits. Whether it fails never depends on the threads. */
final class Findings {
    private static final int BATCH = 1 << 14;

    /**
     * Long patterns fill the disk, and a search for closed ones passes over many others, before there are too many results. So
     * effort, in patterns visited, items written and elements read, has a limit too, which grows with a max-results above its default.
     */
    private static final long LEAST_EFFORT = 400_000_000;

    private static final int EFFORT_PER_RESULT = 20;
    private static final int READS_PER_EFFORT = 16;

    private final SequenceParams params;
    private final Minimums minimums;
    private final TableWriter patterns;
    private final TableWriter rules;
    private final AtomicLong results = new AtomicLong();
    private final AtomicLong effort = new AtomicLong();

    Findings(List<String> labels, SequenceParams params, Minimums minimums, Context context) {
        this.params = params;
        this.minimums = minimums;
        patterns = context.write(SequentialPatterns.schema(labels));
        rules = context.write(SequentialRules.schema(labels));
    }

    Sink sink(int number) {
        return new Sink(patterns.section(number), rules.section(number));
    }

    Dataset patterns() {
        return patterns.finish();
    }

    /** They lack the counts of their second parts. */
    Dataset draftRules() {
        return rules.finish();
    }

    private void add(int moreResults, long moreEffort) {
        String advice = "Raise min-support or min-count, set max-length, max-gap or window";
        if (results.addAndGet(moreResults) > params.maxResults()) {
            throw new RefusedException(String.format(
                    Locale.ROOT,
                    "There are more than %,d patterns%s, so the result would be incomplete. %s%s%s, or raise max-results.",
                    params.maxResults(),
                    params.rules() ? " and rules" : "",
                    advice,
                    params.kind() == SequenceParams.Kind.FREQUENT ? ", set kind=closed" : "",
                    params.rules() ? ", set rules=false" : ""));
        }
        long spent = effort.addAndGet(moreEffort);
        if (spent > LEAST_EFFORT && spent / EFFORT_PER_RESULT > params.maxResults()) {
            throw new RefusedException("The patterns are too many and too long to go through. " + advice
                    + (params.rules() ? ", set rules=false" : "") + ", or raise max-results.");
        }
    }

    /** One thread's share, whose counts join the totals in batches. */
    final class Sink implements AutoCloseable {
        private final TableWriter.Section patternRows;
        private final TableWriter.Section ruleRows;
        private final int[] codes = new int[2 * GrowingPattern.LONGEST];
        private Confidence bestRejected = Confidence.NONE;
        private int newResults;
        private long newEffort;

        private Sink(TableWriter.Section patternRows, TableWriter.Section ruleRows) {
            this.patternRows = patternRows;
            this.ruleRows = ruleRows;
        }

        /** With the elements that were read since the last, to tell whether patterns are closed. */
        void countVisit(long reads) {
            newEffort += 1 + reads / READS_PER_EFFORT;
            if (newEffort >= BATCH) {
                flush();
            }
        }

        /** A rule cuts the pattern between two elements. */
        void report(GrowingPattern pattern) {
            int elements = pattern.elements();
            int count = pattern.count(elements);
            patternRows
                    .items(codes, pattern.encode(0, elements, codes))
                    .whole(count)
                    .endRow();
            countResult(pattern);
            // A shorter first part is no rarer, so after one that fails, all do.
            for (int cut = elements - 1; cut > 0 && params.rules(); cut--) {
                int before = pattern.count(cut);
                if (count < minimums.confident(before)) {
                    Confidence rejected = new Confidence(count, before);
                    bestRejected = rejected.compareTo(bestRejected) > 0 ? rejected : bestRejected;
                    break;
                }
                ruleRows.items(codes, pattern.encode(0, cut, codes));
                ruleRows.items(codes, pattern.encode(cut, elements, codes));
                ruleRows.whole(count).whole(before).whole(0).endRow();
                countResult(pattern);
            }
        }

        private void countResult(GrowingPattern pattern) {
            newResults++;
            newEffort += pattern.length();
        }

        /** Ends a search that ran to its end, and returns the best confidence that was not enough. */
        Confidence finish() {
            flush();
            return bestRejected;
        }

        private void flush() {
            add(newResults, newEffort);
            newResults = 0;
            newEffort = 0;
        }

        @Override
        public void close() {
            patternRows.close();
            ruleRows.close();
        }
    }
}
