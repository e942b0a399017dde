package org.polymine.kernels.trees;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.polymine.api.Doubles;
import org.polymine.api.Ints;
import org.polymine.api.Tree;

/** The test at a node, on coded values. */
public abstract sealed class Question {
    /** The branch of gaps where the node's training rows had none. */
    public static final int NO_BRANCH = -1;

    /** The attribute's position among the inputs. */
    public final int input;

    public final Attribute attribute;

    /** It may be a last branch of their own. */
    public final int gapBranch;

    private Question(int input, Attribute attribute, int gapBranch) {
        this.input = input;
        this.attribute = attribute;
        this.gapBranch = gapBranch;
    }

    public abstract int branches();

    /** The branch of any row of the data, or {@link #NO_BRANCH}. */
    public abstract int branchOf(int row);

    abstract int[] branchesOf(int[] rows);

    public abstract Tree.Split toSplit();

    /** A branch for the values up to each cut, and one for the rest. With no cut it asks whether the value is known. */
    public static final class Ranges extends Question {
        private final double[] cuts;

        public Ranges(int input, Attribute attribute, int gapBranch, double... cuts) {
            super(input, attribute, gapBranch);
            this.cuts = cuts;
        }

        /** The greatest value that takes the first branch. */
        public double firstCut() {
            return cuts.length == 0 ? Double.MAX_VALUE : cuts[0];
        }

        @Override
        public int branches() {
            return Math.max(cuts.length, gapBranch) + 1;
        }

        @Override
        public int branchOf(int row) {
            int code = attribute.codes[row];
            if (code == Attribute.MISSING) {
                return gapBranch;
            }
            int branch = 0;
            while (branch < cuts.length && attribute.value(code) > cuts[branch]) {
                branch++;
            }
            return branch;
        }

        @Override
        int[] branchesOf(int[] rows) {
            int[] branches = new int[rows.length];
            if (cuts.length != 1) {
                Arrays.setAll(branches, i -> branchOf(rows[i]));
                return branches;
            }
            int lastLow = attribute.codeAtMost(cuts[0], 1, attribute.distinct + 1);
            for (int i = 0; i < rows.length; i++) {
                int code = attribute.codes[rows[i]];
                // The sign bit tells the side without a jump that the processor would mispredict.
                branches[i] = code == Attribute.MISSING ? gapBranch : (lastLow - code) >>> (Integer.SIZE - 1);
            }
            return branches;
        }

        @Override
        public Tree.Split toSplit() {
            return cuts.length == 1 ? new Tree.Threshold(input, cuts[0]) : new Tree.ByRange(input, Doubles.of(cuts));
        }
    }

    /** A branch for each label that the node's rows had; other labels count as gaps. It takes no room for those. */
    public static final class Groups extends Question {
        private static final int MOST_LABELS_PER_ROW_FOR_A_TABLE = 16;

        private final int[] codes;
        private final int[] branches;

        /** Takes ascending codes, which may begin with that of a gap, and the branch of each. */
        public Groups(int input, Attribute attribute, int[] codes, int[] branches) {
            super(input, attribute, codes[0] == Attribute.MISSING ? branches[0] : NO_BRANCH);
            this.codes = codes;
            this.branches = branches;
        }

        /** The positions in the field's labels that are named for a branch. */
        public int[] labelsOf(int branch) {
            int[] labels = new int[codes.length];
            int count = 0;
            for (int i = 0; i < codes.length; i++) {
                if (branches[i] == branch && codes[i] != Attribute.MISSING) {
                    labels[count++] = codes[i] - 1;
                }
            }
            return Arrays.copyOf(labels, count);
        }

        @Override
        public int branches() {
            int last = 0;
            for (int branch : branches) {
                last = Math.max(last, branch);
            }
            return last + 1;
        }

        @Override
        public int branchOf(int row) {
            int found = Arrays.binarySearch(codes, attribute.codes[row]);
            return found >= 0 ? branches[found] : gapBranch;
        }

        @Override
        int[] branchesOf(int[] rows) {
            int[] byRow = new int[rows.length];
            if (attribute.distinct / MOST_LABELS_PER_ROW_FOR_A_TABLE > rows.length) {
                Arrays.setAll(byRow, i -> branchOf(rows[i]));
                return byRow;
            }
            int[] byCode = byCode(gapBranch);
            for (int i = 0; i < rows.length; i++) {
                byRow[i] = byCode[attribute.codes[rows[i]]];
            }
            return byRow;
        }

        private int[] byCode(int otherwise) {
            int[] byCode = new int[attribute.distinct + 1];
            Arrays.fill(byCode, otherwise);
            for (int i = 0; i < codes.length; i++) {
                byCode[codes[i]] = branches[i];
            }
            return byCode;
        }

        @Override
        public Tree.Split toSplit() {
            int[] byLabel = Arrays.copyOfRange(byCode(Tree.ByGroup.AS_MISSING), 1, attribute.distinct + 1);
            boolean branchForEach =
                    byLabel.length > 2 && IntStream.range(0, byLabel.length).allMatch(label -> byLabel[label] == label);
            return branchForEach ? new Tree.ByLabel(input) : new Tree.ByGroup(input, Ints.of(byLabel));
        }
    }
}
