package org.polymine.cli.terminal;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Table;

/** Finds the rows with the greatest values of one column, in one pass over any number of rows. */
final class TopRows {
    /** A row's cells, with its value and its place, which settles ties. */
    private record Candidate(double value, long place, Table row) {}

    private static final Comparator<Candidate> WORST_FIRST = Comparator.comparingDouble(Candidate::value)
            .thenComparing(Comparator.comparingLong(Candidate::place).reversed());

    private TopRows() {}

    /** Tables of one row each, the greatest first, from the rows that are wanted. */
    static List<Table> of(Dataset rows, Function<Table, IntPredicate> wanted, String column, int count) {
        PriorityQueue<Candidate> best = new PriorityQueue<>(WORST_FIRST);
        AtomicLong taken = new AtomicLong();
        rows.forEachBatch(batch -> {
            Column.Quantity values = batch.quantity(column);
            IntPredicate isWanted = wanted.apply(batch);
            for (int row = 0; row < batch.rows(); row++) {
                if (isWanted.test(row)
                        && (best.size() < count
                                || values.number(row) > best.element().value())) {
                    best.add(new Candidate(values.number(row), taken.incrementAndGet(), batch.select(new int[] {row})));
                    if (best.size() > count) {
                        best.remove();
                    }
                }
            }
        });
        return best.stream().sorted(WORST_FIRST.reversed()).map(Candidate::row).toList();
    }
}
