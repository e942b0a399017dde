package org.polymine.plugin.explainchange;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.polymine.kernels.description.Prose;
import org.polymine.kernels.words.Phrases;

/** Puts the ledger into words: the change, any caution, the drivers and the rest, what came and went, and mix against rate. */
final class Memo {
    /** A share of the change above this only says that the change is small. */
    private static final double MOST_TOLD_SHARE = 2;

    /** Between periods whose lengths differ by more, a segment that has fallen may well have grown. */
    private static final double FAR_FROM_EQUAL = 0.15;

    private static final int MOST_NAMED = 3;

    private final Facts facts;
    private final Cells cells;
    private final Ledger ledger;
    private final Periods periods;
    private final Flow whole;
    private final String label;
    private final boolean average;
    private final List<Line> lines = new ArrayList<>();

    Memo(Facts facts, Cells cells, Ledger ledger) {
        this.facts = facts;
        this.cells = cells;
        this.ledger = ledger;
        periods = facts.periods();
        whole = facts.whole();
        label = facts.layout().label();
        average = facts.layout().isAverage();
        moved(add(line("total")).say("From " + periods.before() + " to " + periods.after() + ", " + label + " "), whole)
                .say(".");
        calendar();
        if (whole.isNew() || whole.isGone()) {
            add(line("nothing"))
                    .say("There are no rows in " + (whole.isNew() ? periods.before() : periods.after())
                            + ", so all of it " + (whole.isNew() ? "is new." : "has gone."));
            return;
        }
        ledger.drivers().forEach(entry -> part("driver", entry));
        if (ledger.drivers().isEmpty()) {
            nothingNotable();
        } else {
            part("rest", ledger.remainder());
        }
        split();
        lines.addAll(Turnover.lines(ledger, cells, dimension -> line("members", Segment.WHOLE, Set.of(dimension))));
        cautions();
    }

    List<Line> lines() {
        return lines;
    }

    private Line line(String kind) {
        return line(kind, Segment.WHOLE, Set.of());
    }

    private Line line(String kind, Segment segment, Set<Integer> across) {
        return new Line(
                kind,
                segment,
                across,
                Math.max(
                        Math.abs(whole.before().value(average)),
                        Math.abs(whole.after().value(average))));
    }

    private Line add(Line line) {
        lines.add(line);
        return line;
    }

    private Line moved(Line line, Flow flow) {
        return line.moved(flow.before().value(average), flow.after().value(average));
    }

    private void calendar() {
        Line line = line("caution").say(String.join(" ", periods.shortfalls()));
        Periods.Lengths lengths = periods.lengths();
        if (lengths != null && !average) {
            line.say((line.text().isEmpty() ? "" : " ") + periods.after() + " has "
                            + Phrases.count(lengths.after(), lengths.unit())
                            + (periods.shortfalls().isEmpty() ? "" : " of data") + " and " + periods.before() + " has "
                            + lengths.before()
                            + ". For each " + lengths.unit() + ", " + label + " ")
                    .moved(
                            whole.before().sum() / lengths.before(),
                            whole.after().sum() / lengths.after())
                    .say(".");
        }
        facts.likeForLike()
                .filter(flow -> !average || flow.before().units() > 0)
                .ifPresent(flow -> moved(line.say(" Up to the same point in each period, it "), flow)
                        .say("."));
        if (!line.text().isEmpty()) {
            add(line);
        }
    }

    private void nothingNotable() {
        List<String> names =
                facts.dimensions().stream().map(Facts.Dimension::name).toList();
        add(line("nothing"))
                .say(
                        names.isEmpty()
                                ? "Nothing notable: no dimension divides these rows."
                                : "Nothing notable: no "
                                        + (names.size() > 2 * MOST_NAMED + 1
                                                ? "member of any dimension"
                                                : Prose.list(names, "or"))
                                        + " moved unlike the rest by enough to matter"
                                        + (cells.isTested() ? ", and by more than chance would." : "."));
    }

    private void part(String kind, Ledger.Entry entry) {
        Set<Integer> across = new TreeSet<>();
        entry.apartFrom().forEach(other -> across.addAll(other.members().keySet()));
        across.removeAll(entry.segment().members().keySet());
        Line line = add(line(kind, entry.segment(), across))
                .say(kind.equals("rest") ? "In all the rest, " : "Where " + entry.text(facts) + ", ");
        Flow flow = entry.flow();
        if (flow.isNew() || (average && flow.before().units() == 0)) {
            line.say("all is new: " + label + " is ")
                    .amount(value(flow.after()), Line.Period.AFTER)
                    .say(", and there was nothing in " + periods.before() + ".");
        } else if (flow.isGone() || (average && flow.after().units() == 0)) {
            line.say("all has gone: " + label + " was ")
                    .amount(value(flow.before()), Line.Period.BEFORE)
                    .say(", and there is nothing in " + periods.after() + ".");
        } else {
            moved(line.say(label + " "), flow).say(".");
            if (!average && flow.before().sum() > 0 && Math.abs(periods.stretch() - 1) > FAR_FROM_EQUAL) {
                line.say(" For each " + periods.unit() + ", it ")
                        .grew(
                                flow.before().sum() * periods.stretch(),
                                flow.after().sum())
                        .say(".");
            }
        }
        if (average) {
            weightInAverage(line, flow);
        } else if (kind.equals("driver")) {
            weightInSum(line, flow);
        }
    }

    private double value(Flow.Side side) {
        return average ? side.rate() : side.sum();
    }

    private void weightInSum(Line line, Flow flow) {
        double share = ledger.contribution(flow) / ledger.change();
        if (share > 0 && share <= MOST_TOLD_SHARE) {
            line.say(" That is ").cite(Prose.percent(share)).say(" of the change.");
        } else if (share < 0 && Double.isFinite(share)) {
            line.say(" That runs against the total.");
        }
        if (facts.layout().aggregate() == ExplainChange.Aggregate.SUM
                && flow.before().units() > 0
                && flow.before().rate() > 0
                && flow.after().units() > 0
                && (facts.layout().units() != null
                        || !Line.isSame(flow.before().rows() * periods.stretch(), (double)
                                flow.after().rows()))) {
            line.say(" Its " + volumeName() + " ")
                    .grew(
                            flow.before().units() * periods.stretch(),
                            flow.after().units())
                    .say(", and " + rateName() + " ")
                    .grew(flow.before().rate(), flow.after().rate())
                    .say(".");
        }
    }

    private String volumeName() {
        return facts.layout().unitNoun() + (periods.lengths() == null ? "" : " per " + periods.unit());
    }

    private String rateName() {
        return label + (facts.layout().units() == null ? " per row" : " per unit");
    }

    private void weightInAverage(Line line, Flow flow) {
        double before = flow.before().units() / whole.before().units();
        double after = flow.after().units() / whole.after().units();
        Flow.Split split = ledger.split(flow);
        if (Prose.percent(before).equals(Prose.percent(after))) {
            line.say(" That contributes ")
                    .signed(tidied(ledger.contribution(flow)))
                    .say(" to the change.");
        } else {
            line.say(" Its share of the " + facts.layout().unitNoun() + " went from ")
                    .cite(Prose.percent(before), Line.Period.BEFORE)
                    .say(" to ")
                    .cite(Prose.percent(after), Line.Period.AFTER)
                    .say(". That contributes ")
                    .signed(tidied(ledger.contribution(flow)))
                    .say(" to the change, mostly by "
                            + (Math.abs(split.mix()) > Math.abs(split.rate()) ? "mix." : "rate."));
        }
    }

    private double tidied(double figure) {
        return Math.abs(figure) > ledger.rounding() ? figure : 0;
    }

    private void split() {
        Flow.Split split = ledger.split();
        Optional<String> dimension = ledger.mixed()
                .map(each -> facts.dimensions().get(each.dimension()).name());
        double calendar = average ? 0 : whole.before().sum() * (periods.stretch() - 1);
        Map<String, Double> causes = new LinkedHashMap<>();
        causes.put("the number of " + periods.unit() + "s", calendar);
        causes.put(
                "volume (" + (whole.after().units() > whole.before().units() * periods.stretch() ? "more " : "fewer ")
                        + volumeName() + ")",
                split.volume() - calendar);
        causes.put("mix (a shift between members of " + dimension.orElse("") + ")", split.mix());
        causes.values().removeIf(cause -> tidied(cause) == 0);
        if (causes.isEmpty() || (causes.size() == 1 && facts.layout().aggregate() == ExplainChange.Aggregate.COUNT)) {
            return;
        } else if (facts.layout().aggregate() != ExplainChange.Aggregate.COUNT) {
            causes.put(
                    "rate (" + (average ? "the change" : rateName())
                            + dimension.map(name -> " within each " + name).orElse("") + ")",
                    tidied(split.rate()));
        }
        Line line = add(line(
                        "split",
                        Segment.WHOLE,
                        ledger.mixed().map(each -> Set.of(each.dimension())).orElse(Set.of())))
                .say("By cause, the change is ");
        int left = causes.size();
        for (Map.Entry<String, Double> cause : causes.entrySet()) {
            left--;
            line.signed(cause.getValue())
                    .say(" from " + cause.getKey() + (left > 1 ? ", " : left == 1 ? " and " : "."));
        }
        if (average
                && split.rate() * ledger.change() < -ledger.change() * ledger.change() / 5
                && !ledger.drivers().isEmpty()) {
            line.say(" So the mix hides a " + (split.rate() > 0 ? "rise" : "fall") + " in the rate.");
        }
    }

    private void cautions() {
        if (!cells.isTested() && !ledger.drivers().isEmpty()) {
            add(line("caution"))
                    .say("With only " + Phrases.count(facts.size(), "row")
                            + ", chance cannot be ruled out: these segments stand out by size alone.");
        } else if (cells.isTested() && !cells.isPanel()) {
            singleRow();
        }
        if (!facts.leftOut().isEmpty()) {
            add(line("caution"))
                    .say("No member of " + Prose.list(facts.leftOut(), "or")
                            + " occurs in both periods, so that was not looked at.");
        }
    }

    /** One row is never significant, but may be most of the change, and a twentieth of the measure. */
    private void singleRow() {
        int fact = IntStream.range(0, facts.size())
                .reduce((one, other) -> Math.abs(facts.value(other)) > Math.abs(facts.value(one)) ? other : one)
                .orElseThrow();
        Flow alone = facts.flow(each -> each == fact);
        double contribution = ledger.contribution(alone);
        if (facts.layout().aggregate() != ExplainChange.Aggregate.COUNT
                && Math.abs(contribution) > Math.abs(ledger.change()) / 2
                && Math.abs(facts.value(fact))
                        > Math.max(
                                        Math.abs(whole.before().sum()),
                                        Math.abs(whole.after().sum()))
                                / 20
                && Math.abs(facts.value(fact))
                        > 10
                                * IntStream.range(0, facts.size())
                                        .mapToDouble(each -> Math.abs(facts.value(each)))
                                        .average()
                                        .orElseThrow()) {
            Segment segment = Segment.WHOLE;
            for (int dimension = 0; dimension < facts.dimensions().size(); dimension++) {
                segment = segment.and(dimension, cells.member(cells.of(fact), dimension));
            }
            add(line("caution", segment, Set.of()))
                    .say("A single row of ")
                    .amount(facts.value(fact), alone.isNew() ? Line.Period.AFTER : Line.Period.BEFORE)
                    .say(" in " + (alone.isNew() ? periods.after() : periods.before())
                            + (segment.members().isEmpty() ? "" : ", where " + segment.text(facts) + ",")
                            + " contributes ")
                    .signed(contribution)
                    .say(" to the change.");
        }
    }
}
