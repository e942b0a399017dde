package org.polymine.plugin.cba;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.kernels.rules.TrainingRows;

/** For each row, the rule of highest precedence that is right about it. Threads may offer rules in any order. */
final class BestRules {
    /** One row is no association, however small its class. */
    private static final double LEAST_ROWS = 2;

    private final TrainingRows data;
    private final double[] leastSupports;
    private final double minConfidence;
    private final AtomicReferenceArray<@Nullable ClassRule> best;

    BestRules(TrainingRows data, Cba.Params params) {
        this.data = data;
        double[] classWeights = data.classWeights(data.all());
        leastSupports = Arrays.stream(classWeights)
                .map(weight -> Math.max(
                        LEAST_ROWS,
                        params.minSupport().multiply(BigDecimal.valueOf(weight)).doubleValue()))
                .toArray();
        minConfidence = params.minConfidence().doubleValue();
        best = new AtomicReferenceArray<>(data.size());
    }

    boolean isFrequent(int label, double support) {
        return support >= leastSupports[label];
    }

    /** Offers a frequent rule that covers a run of these rows. */
    void offer(int[] tests, int label, double support, double covered, int[] rows, int from, int to) {
        if (support / covered < minConfidence) {
            return;
        }
        ClassRule rule = new ClassRule(tests.clone(), label, support / covered, support);
        for (int index = from; index < to; index++) {
            if (data.classOf(rows[index]) == label) {
                keep(rule, rows[index]);
            }
        }
    }

    private void keep(ClassRule rule, int row) {
        ClassRule holder = best.get(row);
        while ((holder == null || ClassRule.PRECEDENCE.compare(rule, holder) < 0)
                && !best.compareAndSet(row, holder, rule)) {
            holder = best.get(row);
        }
    }

    List<ClassRule> inOrder() {
        return IntStream.range(0, data.size())
                .boxed()
                .flatMap(row -> Stream.ofNullable(best.get(row)))
                .distinct()
                .sorted(ClassRule.PRECEDENCE)
                .toList();
    }
}
