package org.polymine.plugin.dependencies;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Context;
import org.polymine.kernels.description.Blocks.Determination;
import org.polymine.kernels.description.Contingency;
import org.polymine.kernels.description.Facet;
import org.polymine.kernels.description.Tails;
import org.polymine.kernels.progress.Progress;

/** The dependencies between single columns. */
final class Web {
    /** A link is indirect if, within the groups of a third column, at most this share of its information is left. */
    private static final double LEFT_OVER = 0.25;

    /** How many third columns are tried for a link, the likeliest first. */
    private static final int MOST_MEDIATORS = 5;

    private final List<Variable> variables;
    private final Dependencies.Params params;
    private final Context context;
    private final double cost;
    private final boolean[][] determines;

    /** Beyond chance, for each row; 0 where there is no link. */
    private final double[][] information;

    private final List<Dependency> links;

    private record Tie(int from, int to, Dependency dependency) {}

    Web(List<Variable> variables, Dependencies.Params params, Context context) {
        this.variables = variables;
        this.params = params;
        this.context = context;
        int count = variables.size();
        // A third of the level each goes to tables, to pure blocks in either direction, and to joint determinants.
        cost = Math.log(3.0 * count * (count - 1) / 2);
        determines = new boolean[count][count];
        information = new double[count][count];
        Progress progress = new Progress(context, 0, 0.7);
        List<Tie> ties = context
                .parallel(
                        count,
                        second -> IntStream.range(0, second)
                                .mapToObj(first -> {
                                    progress.advance(2.0 / count / (count - 1));
                                    return test(first, second);
                                })
                                .flatMap(Optional::stream)
                                .toList())
                .stream()
                .flatMap(List::stream)
                .toList();
        links = context.parallel(ties.size(), index -> traced(ties.get(index)));
    }

    List<Dependency> links() {
        return links;
    }

    /** Perhaps with a few exceptions. */
    boolean determines(int from, int to) {
        return determines[from][to];
    }

    private Optional<Tie> test(int first, int second) {
        Variable x = variables.get(first);
        Variable y = variables.get(second);
        Contingency table = Contingency.of(x.groups(), y.groups());
        Contingency.Association association =
                table.association(x.groups().isOrdered(), y.groups().isOrdered());
        Optional<Tie> forward = functional(first, second, association.evidence());
        Optional<Tie> backward = functional(second, first, association.evidence());
        Optional<Tie> tie = Stream.concat(forward.stream(), backward.stream())
                .min(Comparator.comparingInt(each -> each.dependency().forward().exceptions()));
        if (forward.isPresent()
                && backward.isPresent()
                && Stream.of(forward.get(), backward.get())
                        .allMatch(each -> each.dependency().forward().exceptions() == 0)) {
            Dependency one = forward.get().dependency();
            tie = Optional.of(new Tie(
                    first,
                    second,
                    new Dependency(
                            x.name(), y.name(), Dependency.Kind.EQUIVALENT, 1, one.forward(), one.evidence(), "")));
        } else if (tie.isEmpty()
                && association.strength() >= params.minStrength()
                && isSignificant(association.evidence())) {
            tie = Stream.of(probabilistic(first, second, association), probabilistic(second, first, association))
                    .max(Comparator.comparingDouble(
                            each -> each.dependency().forward().mu()));
        }
        if (tie.isPresent()) {
            information[first][second] = table.fit().excess() / Math.max(1, table.total());
            information[second][first] = information[first][second];
        }
        return tie;
    }

    private boolean isSignificant(double evidence) {
        return Tails.p(evidence - cost) <= params.alpha();
    }

    private Optional<Tie> functional(int from, int to, double ofTable) {
        Variable x = variables.get(from);
        Variable y = variables.get(to);
        if (!x.repeats()) {
            return Optional.empty();
        }
        Determination found = x.byValue().determine(y.values());
        double evidence = Math.max(ofTable, found.evidence() - Math.log(2));
        determines[from][to] = found.isFunctional() && isSignificant(evidence);
        Dependency.Kind kind = found.exceptions() == 0 ? Dependency.Kind.FUNCTIONAL : Dependency.Kind.NEARLY_FUNCTIONAL;
        return determines[from][to]
                ? Optional.of(new Tie(
                        from, to, new Dependency(x.name(), y.name(), kind, found.mu(), found, evidence - cost, "")))
                : Optional.empty();
    }

    private Tie probabilistic(int from, int to, Contingency.Association association) {
        Variable x = variables.get(from);
        Variable y = variables.get(to);
        return new Tie(
                from,
                to,
                new Dependency(
                        x.name(),
                        y.name(),
                        Dependency.Kind.PROBABILISTIC,
                        association.strength(),
                        x.byGroup().determine(y.groups()),
                        association.evidence() - cost,
                        ""));
    }

    private Dependency traced(Tie tie) {
        int from = tie.from();
        int to = tie.to();
        Stream<Integer> others = IntStream.range(0, variables.size())
                .filter(third -> third != from && third != to)
                .boxed();
        Optional<Integer> mediator = determines[from][to]
                ? others.filter(third -> determines[from][third]
                                && determines[third][to]
                                && (!determines[third][from] || third < from)
                                && (!determines[to][third] || third < to))
                        .findFirst()
                : others.filter(third -> outweighs(third, from, to) && outweighs(third, to, from))
                        .sorted(Comparator.comparingDouble(
                                third -> -Math.min(information[from][third], information[third][to])))
                        .limit(MOST_MEDIATORS)
                        .filter(third -> accountsFor(third, from, to))
                        .findFirst();
        return mediator.map(
                        third -> tie.dependency().through(variables.get(third).name()))
                .orElse(tie.dependency());
    }

    /** Only the weakest side of a triangle can go, so what was connected stays so. Of equals, the earlier column's stays. */
    private boolean outweighs(int third, int end, int otherEnd) {
        double gap = information[end][third] - information[end][otherEnd];
        if (determines[end][third]) {
            return true;
        } else if (determines[otherEnd][third] != determines[third][otherEnd]
                && Math.abs(gap) < LEFT_OVER * information[end][otherEnd]) {
            // A city knows all that its region does, so what it knows little better is the region's.
            return determines[otherEnd][third];
        }
        return information[end][third] > 0 && (Math.abs(gap) < 1e-9 ? third < otherEnd : gap > 0);
    }

    private boolean accountsFor(int third, int from, int to) {
        context.checkCancelled();
        Facet strata = variables.get(third).groups();
        List<Contingency> tables = Contingency.within(
                variables.get(from).groups(), variables.get(to).groups(), strata::code, strata.size());
        Contingency.Fit within = Contingency.Fit.of(tables);
        int rows = tables.stream().mapToInt(Contingency::total).sum();
        double left = Math.min(within.pearson(), within.likelihood()) - within.freedom();
        return rows > 0 && left <= LEFT_OVER * information[from][to] * rows + 2 * Math.sqrt(2.0 * within.freedom());
    }
}
