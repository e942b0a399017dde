package org.polymine.plugin.c45;

import org.polymine.api.Tree;
import org.polymine.kernels.trees.Attribute;

/**
 * The test at a node.
 *
 * @param input the attribute's position among the inputs
 * @param threshold for a numeric attribute, the greatest code that takes the first branch
 */
record Question(int input, Attribute attribute, int threshold) {
    /** How far above a midpoint a value may lie, as a share of the gap, and still count as on it. */
    private static final double MIDPOINT_SLACK = 1e-9;

    /** The code of the greatest value in all the data that does not exceed the midpoint of two values. */
    static int thresholdBetween(Attribute attribute, int lowerCode, int upperCode) {
        double halfGap = attribute.value(upperCode) / 2 - attribute.value(lowerCode) / 2;
        double midpoint = attribute.value(lowerCode) + halfGap;
        // Decimals such as 0.1, 0.2 and 0.3 are evenly spaced only to within rounding.
        double reach = midpoint + Math.max(halfGap * MIDPOINT_SLACK, Math.min(2 * Math.ulp(midpoint), halfGap * 1e-3));
        return attribute.codeAtMost(reach, lowerCode, upperCode);
    }

    int branches() {
        return attribute.isNumeric() ? 2 : attribute.distinct;
    }

    /** The branch of each case; for a gap, the number after the last branch. */
    int[] branchesOf(Cases cases) {
        int[] codes = attribute.codes;
        boolean numeric = attribute.isNumeric();
        int unknown = branches();
        int[] branches = new int[cases.size()];
        for (int i = 0; i < branches.length; i++) {
            int code = codes[cases.row(i)];
            // The sign bit tells the side without a jump that the processor would mispredict.
            int branch = numeric ? (threshold - code) >>> (Integer.SIZE - 1) : code - 1;
            branches[i] = code == Attribute.MISSING ? unknown : branch;
        }
        return branches;
    }

    Tree.Split toSplit() {
        return attribute.isNumeric() ? new Tree.Threshold(input, attribute.value(threshold)) : new Tree.ByLabel(input);
    }
}
