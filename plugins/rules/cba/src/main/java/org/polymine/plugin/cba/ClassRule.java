package org.polymine.plugin.cba;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.polymine.api.Ints;
import org.polymine.api.RuleSet;
import org.polymine.api.RuleSet.Condition;
import org.polymine.kernels.rules.Draft;
import org.polymine.kernels.rules.Levels;

/** A rule that some levels of some columns mean a class. Rules are ordered by precedence, the best first. */
final class ClassRule {
    /** The more confident, the commoner, the shorter; then the earlier columns and levels, and the earlier class. */
    static final Comparator<ClassRule> PRECEDENCE = (first, second) -> first.confidence != second.confidence
            ? Double.compare(second.confidence, first.confidence)
            : first.support != second.support ? Double.compare(second.support, first.support) : breakTie(first, second);

    /** Each test's column and level in turn, with the columns ascending. */
    private final int[] tests;

    private final int label;
    private final double confidence;
    private final double support;

    ClassRule(int[] tests, int label, double confidence, double support) {
        this.tests = tests;
        this.label = label;
        this.confidence = confidence;
        this.support = support;
    }

    private static int breakTie(ClassRule first, ClassRule second) {
        int order = first.length() != second.length()
                ? first.length() - second.length()
                : Arrays.compare(first.tests, second.tests);
        return order != 0 ? order : first.label - second.label;
    }

    int length() {
        return tests.length / 2;
    }

    int column(int test) {
        return tests[2 * test];
    }

    int level(int test) {
        return tests[2 * test + 1];
    }

    int label() {
        return label;
    }

    Draft draft(List<Levels> columns) {
        List<Condition> conditions = new ArrayList<>();
        for (int test = 0; test < length(); test++) {
            Levels column = columns.get(column(test));
            int level = level(test);
            if (!column.isOrdered()) {
                conditions.add(new RuleSet.Among(column.input(), Ints.of(level)));
                continue;
            }
            if (level > 0) {
                conditions.add(column.above(level - 1));
            }
            if (level < column.count() - 1) {
                conditions.add(column.upTo(level));
            }
        }
        return new Draft("", conditions, label);
    }
}
