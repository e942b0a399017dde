package org.polymine.plugin.kmeans;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Keeps each row in the cluster of its nearest centre. A row also has a margin: a lower bound on how much farther away
 * any other centre is. Moving centres use the margin up, and only then is the row measured again (Hamerly 2010).
 */
final class Membership {
    record Move(int row, int from, int to) {}

    /** Bounds the values and distances that a job holds at once, where columns or centres are many. */
    private static final int MOST_CELLS = 1 << 18;

    /** Where more of a block's rows than this are stale, measuring them all in place is quicker, and renews their margins. */
    private static final double WORTH_GATHERING = 0.5;

    private final Points points;
    private final int[] clusters;
    private final double[] margins;
    private final double[][] centres;
    private boolean placed;

    Membership(Points points, double[][] start) {
        this.points = points;
        clusters = new int[points.size()];
        margins = new double[points.size()];
        centres = Points.copyOf(start);
        // With no margins yet, this measures every row.
        update(start);
        placed = true;
    }

    int clusterOf(int row) {
        return clusters[row];
    }

    int[] clustersOf(Block block) {
        return Arrays.copyOfRange(clusters, block.start, block.start + block.size);
    }

    void move(int row, int cluster) {
        clusters[row] = cluster;
        margins[row] = 0;
    }

    /** Follows the centres to their new places, and returns the rows that changed cluster, in order. */
    List<Move> update(double[][] moved) {
        double[] losses = follow(moved);
        return points.scan(() -> new Batch(losses), Batch::addStaleRows, Batch::finish).stream()
                .flatMap(List::stream)
                .toList();
    }

    /** For each cluster, the most that its rows' margins can shrink: its own step, and the longest of the others. */
    private double[] follow(double[][] moved) {
        double[] steps = new double[centres.length];
        Arrays.setAll(steps, cluster -> Math.sqrt(points.distance(centres[cluster], moved[cluster])));
        Arrays.setAll(centres, cluster -> moved[cluster].clone());
        double[] sorted = steps.clone();
        Arrays.sort(sorted);
        double longest = sorted[sorted.length - 1];
        double second = sorted[Math.max(0, sorted.length - 2)];
        return Arrays.stream(steps)
                .map(step -> step + (step == longest ? second : longest))
                .toArray();
    }

    /** Rows that must be measured, gathered into a block of their own so that it is done with vector instructions. */
    private final class Batch {
        private final int capacity = Math.max(
                1,
                Math.min(
                        Math.min(Block.MOST_ROWS, points.size()),
                        MOST_CELLS / (centres.length + points.layout().dense.length)));
        private final Block gathered = points.emptyBlock(capacity);
        private final int[] rows = new int[capacity];
        private final double[][] distances = new double[centres.length][capacity];
        private final double[] nearest = new double[capacity];
        private final double[] second = new double[capacity];
        private final int[] stale = new int[Block.MOST_ROWS];
        private final List<Move> moves = new ArrayList<>();
        private final double[] losses;
        private int size;

        Batch(double[] losses) {
            this.losses = losses;
        }

        void addStaleRows(Block block) {
            int count = 0;
            for (int i = 0, row = block.start; i < block.size; i++, row++) {
                margins[row] -= losses[clusters[row]];
                stale[count] = i;
                count += margins[row] <= 0 ? 1 : 0;
            }
            if (count > WORTH_GATHERING * block.size && block.size <= capacity) {
                measure(gathered);
                size = block.size;
                Arrays.setAll(rows, i -> block.start + i);
                measure(block);
                return;
            }
            for (int from = 0; from < count; ) {
                int taken = Math.min(count - from, capacity - size);
                gather(block, from, taken);
                from += taken;
                if (size == capacity) {
                    measure(gathered);
                }
            }
        }

        private void gather(Block block, int from, int count) {
            for (int axis = 0; axis < block.columns.length; axis++) {
                double[] source = block.columns[axis];
                double[] target = gathered.columns[axis];
                for (int i = 0; i < count; i++) {
                    target[size + i] = source[stale[from + i]];
                }
            }
            for (int i = 0; i < count && points.isSparse(); i++) {
                gathered.entries[size + i] = block.entries[stale[from + i]];
            }
            for (int i = 0; i < count; i++) {
                rows[size++] = block.start + stale[from + i];
            }
        }

        List<Move> finish() {
            measure(gathered);
            return moves;
        }

        private void measure(Block block) {
            if (size == 0) {
                return;
            }
            points.checkCancelled();
            Arrays.fill(nearest, Double.POSITIVE_INFINITY);
            Arrays.fill(second, Double.POSITIVE_INFINITY);
            for (int cluster = 0; cluster < centres.length; cluster++) {
                block.measure(centres[cluster], distances[cluster], size);
                keepLeastTwo(distances[cluster], nearest, second, size);
            }
            for (int i = 0; i < size; i++) {
                margins[rows[i]] = Math.sqrt(second[i]) - Math.sqrt(nearest[i]);
                // A tied row stays where it is, so that ties cannot keep a run from converging.
                if (distances[clusters[rows[i]]][i] > nearest[i]) {
                    int cluster = 0;
                    while (distances[cluster][i] > nearest[i]) {
                        cluster++;
                    }
                    if (placed) {
                        moves.add(new Move(rows[i], clusters[rows[i]], cluster));
                    }
                    clusters[rows[i]] = cluster;
                }
            }
            size = 0;
        }
    }

    static void keepLeastTwo(double[] distances, double[] nearest, double[] second, int size) {
        for (int i = 0; i < size; i++) {
            second[i] = Math.min(second[i], Math.max(nearest[i], distances[i]));
        }
        for (int i = 0; i < size; i++) {
            nearest[i] = Math.min(nearest[i], distances[i]);
        }
    }
}
