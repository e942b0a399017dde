package org.polymine.plugin.c45;

import org.polymine.api.Tree;

/**
 * The test at a node.
 *
 * @param input the attribute's position among the inputs
 * @param threshold for a numeric attribute, the greatest code that takes the first branch
 */
record Question(int input, Attribute attribute, int threshold) {
    static final int UNKNOWN = -1;

    int branches() {
        return attribute.isNumeric() ? 2 : attribute.distinct;
    }

    /** The branch of each case, or {@link #UNKNOWN}. */
    int[] branchesOf(Cases cases) {
        int[] codes = attribute.codes;
        boolean numeric = attribute.isNumeric();
        int[] branches = new int[cases.size()];
        for (int i = 0; i < branches.length; i++) {
            int code = codes[cases.row(i)];
            branches[i] = numeric && code != Attribute.MISSING ? (threshold - code) >>> 31 : code - 1;
        }
        return branches;
    }

    Tree.Split toSplit() {
        return attribute.isNumeric() ? new Tree.Threshold(input, attribute.value(threshold)) : new Tree.ByLabel(input);
    }
}
