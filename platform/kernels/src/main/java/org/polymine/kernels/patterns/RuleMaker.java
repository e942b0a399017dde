package org.polymine.kernels.patterns;

/**
 * Splits itemsets into the confident rules that the constraints allow, for one thread. Moving an item from the left side
 * to the right never raises confidence, so only confident right sides are grown (Agrawal and Srikant 1994, section 3).
 */
final class RuleMaker implements ItemsetSink {
    /** Takes the rule that the split shows. */
    interface RuleSink {
        void accept(Split rule, Marks marks);

        /** Whether it wants only some rules, so that asking {@link #mayWant} is worth further counts. */
        default boolean isChoosy() {
            return false;
        }

        /** Whether it might want a rule from the split's set whose sides have at least these counts. */
        default boolean mayWant(Split set, long leftCount, long rightCount) {
            return true;
        }
    }

    private final Job job;
    private final Constraints constraints;
    private final Split split;
    private final Marks marks;
    private final int maxConsequent;
    private final ResultLimit.Meter meter;
    private final RuleSink sink;
    private Confidence bestRejected = Confidence.NONE;
    private long count;
    private long maxAntecedentCount;

    RuleMaker(Job job, int maxConsequent, Split split, ResultLimit limit, RuleSink sink) {
        this.job = job;
        this.maxConsequent = maxConsequent;
        this.split = split;
        this.sink = sink;
        constraints = job.constraints();
        marks = new Marks(split, job, maxConsequent);
        meter = limit.meter();
    }

    /** The highest confidence that fell short, or {@link Confidence#NONE}. */
    Confidence bestRejected() {
        return bestRejected;
    }

    @Override
    public void accept(int[] codes, int length, long setCount) {
        if (length < 2) {
            return;
        }
        if (setCount != count) {
            count = setCount;
            maxAntecedentCount = Thresholds.maxAntecedentCount(job.params().minConfidence(), count, job.total());
        }
        split.load(codes, length, count);
        int[] movable = new int[length];
        int size = 0;
        for (int position = 0; position < length; position++) {
            if (constraints.isBarred(split.code(position), Split.LEFT)) {
                split.put(position, Split.RIGHT);
            } else if (!constraints.isBarred(split.code(position), Split.RIGHT)) {
                movable[size++] = position;
            }
        }
        if (split.size(Split.LEFT) == 0 || split.size(Split.RIGHT) > maxConsequent) {
            return;
        }
        if (!constraints.allow(split, Split.RIGHT, Split.RIGHT)) {
            startWithRequired(movable, size);
        } else if (split.size(Split.RIGHT) == 0) {
            grow(movable, 0, size, -1);
        } else if (holds()) {
            write();
            grow(movable, 0, size, 0);
        }
    }

    /** Each required item in turn is the first of them on the right. */
    private void startWithRequired(int[] movable, int size) {
        int tried = 0;
        for (int i = 0; i < size && hasRoom(); i++) {
            int position = movable[i];
            if (constraints.suffices(constraints.listed(split.code(position)), Split.RIGHT)) {
                movable[i] = movable[tried];
                movable[tried++] = position;
                split.put(position, Split.RIGHT);
                if (holds()) {
                    write();
                    grow(movable, tried, size, 0);
                }
                split.put(position, Split.LEFT);
            }
        }
    }

    /**
     * Writes the rules that move some of the candidates to the right.
     *
     * @param optional how many items now on the right could each go back, in any choice, and leave a rule
     */
    private void grow(int[] candidates, int from, int to, int optional) {
        if (from == to || !hasRoom()) {
            return;
        }
        meter.foreseeChoices(Math.max(0, optional));
        int[] holding = new int[to - from];
        int size = 0;
        for (int i = from; i < to; i++) {
            split.put(candidates[i], Split.RIGHT);
            if (holds()) {
                write();
                holding[size++] = candidates[i];
            }
            split.put(candidates[i], Split.LEFT);
        }
        for (int i = 0; i < size - 1 && mayWantWith(holding, i, size); i++) {
            split.put(holding[i], Split.RIGHT);
            grow(holding, i + 1, size, optional + 1);
            split.put(holding[i], Split.LEFT);
        }
    }

    /** The right side is at its rarest with all the candidates. */
    private boolean mayWantWith(int[] candidates, int from, int to) {
        if (!sink.isChoosy()) {
            return true;
        }
        long leftCount = split.count(Split.LEFT);
        for (int i = from; i < to; i++) {
            split.put(candidates[i], Split.RIGHT);
        }
        long rightCount = split.count(Split.RIGHT);
        for (int i = from; i < to; i++) {
            split.put(candidates[i], Split.LEFT);
        }
        return sink.mayWant(split, leftCount, rightCount);
    }

    private boolean hasRoom() {
        return split.size(Split.RIGHT) < maxConsequent && split.size(Split.LEFT) > 1;
    }

    private boolean holds() {
        if (!constraints.allow(split, Split.LEFT, Split.LEFT)
                || (sink.isChoosy() && !hasRoom() && !sink.mayWant(split, count, split.count(Split.RIGHT)))) {
            return false;
        }
        long antecedentCount = split.count(Split.LEFT);
        if (antecedentCount <= maxAntecedentCount) {
            return sink.mayWant(split, antecedentCount, count);
        }
        Confidence rejected = new Confidence(count, antecedentCount);
        if (rejected.compareTo(bestRejected) > 0) {
            bestRejected = rejected;
        }
        return false;
    }

    private void write() {
        meter.countOne();
        sink.accept(split, marks);
    }

    @Override
    public void finish() {
        meter.flush();
    }
}
