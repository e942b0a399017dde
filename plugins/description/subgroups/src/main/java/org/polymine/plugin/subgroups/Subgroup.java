package org.polymine.plugin.subgroups;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.polymine.kernels.description.Prose;
import org.polymine.kernels.words.Phrases;

/**
 * A finding with its figures.
 *
 * @param own of its rows that no earlier subgroup has
 * @param rest of the rows that are then left
 * @param matching all rows that fit its conditions
 * @param outside the numbers of the earlier subgroups that have some of those
 */
record Subgroup(
        int number, Search.Finding finding, Target.Level own, Target.Level rest, int matching, List<Integer> outside) {
    /** It fits its own rows and no others. */
    String description() {
        return finding.description().text()
                + (outside.isEmpty()
                        ? ""
                        : ", outside subgroup" + (outside.size() > 1 ? "s " : " ")
                                + Prose.list(
                                        outside.stream().map(String::valueOf).toList(), "and"));
    }

    String sentence(Target target, int allRows) {
        String where = "Where " + finding.description().text() + " (" + Phrases.count(own.rows(), "row")
                + (matching > own.rows()
                        ? " that no earlier subgroup has"
                        : ", " + Prose.percent((double) own.rows() / allRows) + " of all")
                + "), ";
        String others = number == 1 ? "the other rows." : "the rows that are left.";
        if (!target.isNumber()) {
            return where + target.name() + " is " + target.label(finding.aim()) + " in "
                    + (finding.higher() || own.mean() == 0 ? "" : "only ") + Prose.percent(own.mean()) + ", against "
                    + Prose.percent(rest.mean()) + " of " + others;
        }
        // A few extreme values can turn the means against the ranks.
        boolean meansAgree = (own.mean() > rest.mean()) == finding.higher();
        ToDoubleFunction<Target.Level> figure = meansAgree ? Target.Level::mean : Target.Level::median;
        return where + target.name() + " is " + (finding.higher() ? "higher" : "lower") + ": its "
                + (meansAgree ? "mean" : "median") + " is "
                + Prose.value(target.type(), figure.applyAsDouble(own)) + ", against "
                + Prose.value(target.type(), figure.applyAsDouble(rest)) + " in " + others;
    }
}
