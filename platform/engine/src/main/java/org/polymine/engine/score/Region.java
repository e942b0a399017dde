package org.polymine.engine.score;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Doubles;
import org.polymine.api.Field;
import org.polymine.api.Tree;
import org.polymine.engine.table.Cells;

/** The values of one column that take some branches of a tree. */
public final class Region {
    private final Field input;
    private double above = Double.NEGATIVE_INFINITY;
    private double atMost = Double.POSITIVE_INFINITY;
    private final BitSet labels = new BitSet();
    private boolean known = true;
    private boolean missing = true;

    /** All values. */
    public Region(Field input) {
        this.input = input;
        labels.set(0, input.labels().size());
    }

    static Region missing(Field input) {
        Region region = new Region(input);
        region.known = false;
        return region;
    }

    /** Keeps the values that take a branch of a node that tests this column. */
    public Region narrow(Tree.Split split, int branch, @Nullable Integer missingBranch) {
        boolean takesMissing = missingBranch != null && missingBranch == branch;
        missing &= takesMissing;
        if (input.type().isQuantity()) {
            Doubles cuts = cuts(split);
            known &= branch <= cuts.size();
            above = known && branch > 0 ? Math.max(above, cuts.get(branch - 1)) : above;
            atMost = branch < cuts.size() ? Math.min(atMost, cuts.get(branch)) : atMost;
        } else {
            for (int label = 0; label < input.labels().size(); label++) {
                int taken =
                        split instanceof Tree.ByGroup groups ? groups.branches().get(label) : label;
                if (taken != branch && !(taken == Tree.ByGroup.AS_MISSING && takesMissing)) {
                    labels.clear(label);
                }
            }
            known = !labels.isEmpty();
        }
        return this;
    }

    /** Those of a test of a quantity. */
    public static Doubles cuts(Tree.Split split) {
        return split instanceof Tree.Threshold threshold
                ? Doubles.of(threshold.value())
                : ((Tree.ByRange) split).cuts();
    }

    /** Without the column's name, such as "<= 5 or missing". */
    public String brief() {
        return !known ? "is missing" : String.join(" and ", tests()) + (missing ? " or missing" : "");
    }

    /** Such as "age > 2 and age <= 5". */
    public String named() {
        if (!known) {
            return input.name() + " is missing";
        }
        String tests = tests().stream().map(test -> input.name() + " " + test).collect(joining(" and "));
        return missing ? "(" + tests + ", or missing)" : tests;
    }

    private List<String> tests() {
        if (!input.type().isQuantity()) {
            return List.of(RuleText.among(input, labels.stream()));
        }
        List<String> bounds = new ArrayList<>();
        if (above > Double.NEGATIVE_INFINITY) {
            bounds.add("> " + Cells.quantity(input.type(), above));
        }
        if (atMost < Double.POSITIVE_INFINITY) {
            bounds.add("<= " + Cells.quantity(input.type(), atMost));
        }
        return bounds.isEmpty() ? List.of("is known") : bounds;
    }
}
