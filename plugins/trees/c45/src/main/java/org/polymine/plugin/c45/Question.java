package org.polymine.plugin.c45;

import org.polymine.api.Tree;

/**
 * The test at a node.
 *
 * @param input the attribute's position among the inputs
 * @param threshold for a numeric attribute, the greatest code that takes the first branch
 */
record Question(int input, Attribute attribute, int threshold) {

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
