package org.polymine.kernels.patterns;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.kernels.words.Phrases;

/** The items that are required or barred, by code. A list of required items is one bit, which any of its items meets. */
final class Constraints {
    static final int ON_LEFT = 1;
    static final int ON_RIGHT = 2;
    private static final int ANYWHERE = 4;
    private static final int BOTH_SIDES = ON_LEFT | ON_RIGHT;

    private final int[] barred;
    private final int[] listed;
    private int required;
    private boolean any;

    Constraints(PatternParams params, List<String> labels) {
        barred = new int[labels.size()];
        listed = new int[labels.size()];
        read("bar", params.bar(), labels).forEach(code -> barred[code] = BOTH_SIDES);
        read("bar-left", params.barLeft(), labels).forEach(code -> barred[code] |= ON_LEFT);
        read("bar-right", params.barRight(), labels).forEach(code -> barred[code] |= ON_RIGHT);
        require("require", params.require(), labels, ANYWHERE, BOTH_SIDES);
        require("require-left", params.requireLeft(), labels, ON_LEFT, ON_LEFT);
        require("require-right", params.requireRight(), labels, ON_RIGHT, ON_RIGHT);
    }

    private List<Integer> read(String parameter, @Nullable String line, List<String> labels) {
        List<Integer> codes = line == null ? List.of() : new ItemList(labels).read(parameter, line);
        any |= !codes.isEmpty();
        return codes;
    }

    private void require(String parameter, @Nullable String line, List<String> labels, int list, int sides) {
        List<Integer> codes = read(parameter, line, labels);
        for (int code : codes) {
            if ((barred[code] & sides) != sides) {
                listed[code] |= list;
                required |= list;
            }
        }
        if (!codes.isEmpty() && (required & list) == 0) {
            throw new RefusedException("Every item of " + parameter + " is also barred: "
                    + Phrases.some(codes.stream().map(labels::get).toList()) + ". Take one out of the barred items.");
        }
    }

    boolean isEmpty() {
        return !any;
    }

    /** The lists that have items. */
    int required() {
        return required;
    }

    /** The lists that an item meets. */
    int listed(int code) {
        return listed[code];
    }

    /** Whether an item is in no set at all. */
    boolean isBarred(int code) {
        return barred[code] == BOTH_SIDES;
    }

    boolean isBarred(int code, int side) {
        return (barred[code] & side) != 0;
    }

    /** Whether items that together meet these lists may be that side of a rule, if none of them is barred there. */
    boolean suffices(int met, int side) {
        return (required & side & ~met) == 0;
    }

    /** Whether a set has an item of every list. */
    boolean areMetBy(int[] codes, int length) {
        int met = 0;
        for (int i = 0; i < length && met != required; i++) {
            met |= listed[codes[i]];
        }
        return met == required;
    }

    /** Whether the items that lie on one side of a split may be the {@code role} side of a rule. */
    boolean allow(Split split, int side, int role) {
        int met = 0;
        for (int position = 0; any && position < split.length(); position++) {
            if (split.side(position) == side) {
                if (isBarred(split.code(position), role)) {
                    return false;
                }
                met |= listed[split.code(position)];
            }
        }
        return suffices(met, role);
    }
}
