package org.polymine.plugin.explainchange;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.kernels.description.Prose;

/** The accounts of the change, from the facts themselves: by the parts that the search found, and by each dimension's members. */
final class Ledger {
    /** A dimension with more members than this tells mix from rate only if few of them are new. */
    private static final int FEW_MEMBERS = 10;

    private static final double FEW_NEW = 0.2;

    /** A coarser dimension is preferred where it shows this much of the greatest mix. */
    private static final double NEARLY = 0.9;

    /** {@code apartFrom} lists the other drivers that have some of its segment's rows. */
    record Entry(Segment segment, Flow flow, double evidence, List<Segment> apartFrom) {
        /** For a driver. */
        String text(Facts facts) {
            List<Segment> further = apartFrom.stream()
                    .map(other -> other.beyond(segment))
                    .distinct()
                    .toList();
            if (further.isEmpty()) {
                return segment.text(facts);
            }
            return segment.text(facts)
                    + (further.size() > 2 || further.contains(Segment.WHOLE)
                            ? ", apart from the other segments named here"
                            : ", except "
                                    + Prose.list(
                                            further.stream()
                                                    .map(other -> "where " + other.text(facts))
                                                    .toList(),
                                            "or"));
        }
    }

    record Breakdown(int dimension, List<Flow> members, Flow.Split split) {}

    private final Facts facts;
    private final List<Entry> drivers;
    private final Entry remainder;
    private final int[] partOfCell;
    private final List<Breakdown> breakdowns;

    Ledger(Facts facts, Cells cells, List<DriverSearch.Part> parts, Context context) {
        this.facts = facts;
        partOfCell = new int[cells.size()];
        IntStream.range(0, parts.size())
                .forEach(part -> parts.get(part).cells().stream().forEach(cell -> partOfCell[cell] = part));
        List<Flow> flows = facts.flows(fact -> partOfCell[cells.of(fact)], parts.size());
        int[] all = cells.all();
        List<Entry> entries = IntStream.range(0, parts.size())
                .mapToObj(part -> new Entry(
                        parts.get(part).segment(),
                        flows.get(part),
                        parts.get(part).evidence(),
                        Arrays.stream(parts.get(part).segment().select(cells, all))
                                .map(cell -> partOfCell[cell])
                                .filter(other -> other != part && other > 0)
                                .distinct()
                                .sorted()
                                .mapToObj(other -> parts.get(other).segment())
                                .toList()))
                .toList();
        remainder = entries.get(0);
        drivers = entries.stream()
                .skip(1)
                .sorted(Comparator.comparingDouble(entry -> -Math.abs(contribution(entry.flow()))))
                .toList();
        breakdowns = context.parallel(facts.dimensions().size(), index -> {
            Facts.Dimension dimension = facts.dimensions().get(index);
            List<Flow> members =
                    facts.flows(dimension::member, dimension.members().size());
            return new Breakdown(
                    index,
                    members,
                    members.stream().map(this::split).reduce(Flow.Split::plus).orElseThrow());
        });
    }

    Facts facts() {
        return facts;
    }

    /** The greatest contribution first. */
    List<Entry> drivers() {
        return drivers;
    }

    Entry remainder() {
        return remainder;
    }

    boolean isNamed(int cell) {
        return partOfCell[cell] > 0;
    }

    List<Breakdown> breakdowns() {
        return breakdowns;
    }

    double contribution(Flow flow) {
        return flow.contribution(facts.whole(), facts.layout().isAverage());
    }

    double change() {
        return contribution(facts.whole());
    }

    /** Below this, a figure is an error of rounding. */
    double rounding() {
        boolean average = facts.layout().isAverage();
        return 1e-12
                * (Math.abs(facts.whole().before().value(average))
                        + Math.abs(facts.whole().after().value(average)));
    }

    Flow.Split split(Flow flow) {
        return flow.split(facts.whole(), facts.layout().isAverage());
    }

    /** The dimension in which a shift between members counts most, if it counts in any. */
    Optional<Breakdown> mixed() {
        List<Breakdown> sound = breakdowns.stream()
                .filter(each -> each.members().size() <= FEW_MEMBERS
                        || each.members().stream().filter(Flow::isNew).count()
                                <= FEW_NEW * each.members().size())
                .filter(each -> Math.abs(each.split().mix()) > rounding())
                .toList();
        double most = sound.stream()
                .mapToDouble(each -> Math.abs(each.split().mix()))
                .max()
                .orElse(0);
        return sound.stream()
                .filter(each -> Math.abs(each.split().mix()) >= NEARLY * most)
                .min(Comparator.comparingInt(each -> each.members().size()));
    }

    Flow.Split split() {
        return mixed().map(Breakdown::split).orElse(split(facts.whole()));
    }
}
