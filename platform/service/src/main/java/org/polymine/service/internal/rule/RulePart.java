package org.polymine.service.internal.rule;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Dataset;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.table.MappedDataset;
import org.polymine.service.internal.home.Recent;
import org.polymine.service.internal.result.PartRows;
import org.polymine.service.internal.result.PlainPart;
import org.polymine.service.result.Condition;
import org.polymine.service.result.PartQuery;
import org.polymine.service.rule.KnownRule;
import org.polymine.service.rule.Rule;
import org.polymine.service.rule.RuleCounts;
import org.polymine.service.rule.RuleKind;
import org.polymine.service.rule.RulePlot;
import org.polymine.warehouse.store.Filter;
import org.polymine.warehouse.store.Grid;
import org.polymine.warehouse.store.TableQuery;

/**
 * A part of association rules, with the column {@code known} added. A table, a graph, a plot and counts all ask for the
 * same conditions, of which a user changes one at a time. So DuckDB answers each condition once, as a bit for each rule.
 */
public final class RulePart implements PartRows {
    private static final String STATUS = "status";
    private static final long MOST_BITS_KEPT = 1L << 27;
    private static final int LEAST_KEPT = 12;
    private static final int MOST_KEPT = 64;

    private final PlainPart stored;
    private final KnownRules knownRules;
    private final Schema schema;
    private final Recent<Filter, BitSet> answers;
    private @Nullable Known known;

    /** What was made of the known rules as they then were. */
    private record Known(Map<Rule, KnownRule> source, KnownColumn column) {}

    public RulePart(PlainPart stored, KnownRules knownRules) {
        this.stored = stored;
        this.knownRules = knownRules;
        this.schema = new Schema(Stream.concat(stored.schema().fields().stream(), Stream.of(KnownColumn.FIELD))
                .toList());
        this.answers = new Recent<>((int) Math.max(LEAST_KEPT, Math.min(MOST_KEPT, MOST_BITS_KEPT / (size() + 1))));
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public long count(PartQuery query) {
        return select(query.conditions()).cardinality();
    }

    @Override
    public Table page(PartQuery query, long offset, int limit) {
        return new Table(
                schema,
                known().addTo(stored.warehouse()
                        .page(stored.folder(), stored.table(), translate(query), offset, limit)));
    }

    @Override
    public Dataset all(PartQuery query) {
        return new MappedDataset(
                stored.warehouse().open(stored.folder(), stored.table(), translate(query)), schema, known()::addTo);
    }

    RuleCounts counts(PartQuery query) {
        List<Condition> conditions = query.conditions();
        BitSet matching = select(conditions.stream()
                .filter(each -> !(each instanceof Condition.Hide))
                .toList());
        Map<RuleKind, Long> kinds = new EnumMap<>(RuleKind.class);
        RuleKind.in(schema).forEach(kind -> kinds.put(kind, common(matching, ofKind(kind, conditions))));
        Map<String, Long> statuses = new LinkedHashMap<>();
        if (schema.find(STATUS).isPresent()) {
            BitSet any = select(conditions.stream()
                    .filter(each ->
                            !(each instanceof Condition.Is is && is.column().equals(STATUS)))
                    .toList());
            schema.field(STATUS)
                    .labels()
                    .forEach(status -> statuses.put(status, common(any, answer(new Filter.Is(STATUS, status)))));
        }
        return new RuleCounts(size(), matching.cardinality(), count(query), kinds, statuses);
    }

    RulePlot plot(PartQuery query) {
        Grid grid = stored.warehouse()
                .grid(
                        stored.folder(),
                        stored.table(),
                        translate(query).filters(),
                        new Grid.Layout("support", "confidence", "lift", RulePlot.ACROSS, RulePlot.UP));
        return new RulePlot(
                region(grid.extent()),
                grid.logarithmic(),
                grid.cells().stream()
                        .map(cell -> new RulePlot.Cell(
                                cell.column(), cell.row(), cell.count(), cell.mean(), region(cell.box())))
                        .toList());
    }

    private static RulePlot.Region region(Grid.Box box) {
        return new RulePlot.Region(box.left(), box.right(), box.bottom(), box.top());
    }

    private TableQuery translate(PartQuery query) {
        if (KnownColumn.FIELD.name().equalsIgnoreCase(query.sortBy())) {
            throw new RefusedException("Rules cannot be sorted by 'known'. Filter by it instead.");
        }
        BitSet selected = select(query.conditions());
        return new TableQuery(
                selected.cardinality() == size() ? List.of() : List.of(new Filter.At(selected)),
                PlainPart.order(query));
    }

    private BitSet select(List<Condition> conditions) {
        BitSet selected = new BitSet();
        selected.set(0, size());
        for (Condition condition : conditions) {
            if (condition instanceof Condition.Hide hide) {
                selected.andNot(ofKind(hide.kind(), conditions));
            } else if (condition instanceof Condition.Is is && is.column().equalsIgnoreCase(KnownColumn.FIELD.name())) {
                if (is.label().equals(RuleKind.KNOWN.label())) {
                    selected.and(knownPlaces());
                } else {
                    selected.andNot(knownPlaces());
                }
            } else {
                selected.and(answer(PlainPart.filter(condition)));
            }
        }
        return selected;
    }

    /** A condition on one side may keep out the reverse that stands for a mirrored rule, so then none counts as that. */
    private BitSet ofKind(RuleKind kind, List<Condition> conditions) {
        if (!RuleKind.in(schema).contains(kind)) {
            throw new RefusedException("These rules have no column '" + kind.column() + "', so the " + kind.id()
                    + " ones cannot be hidden.");
        } else if (kind == RuleKind.KNOWN) {
            return knownPlaces();
        }
        return kind == RuleKind.MIRRORED && conditions.stream().anyMatch(RulePart::isOneSided)
                ? new BitSet()
                : answer(new Filter.Is(kind.column(), kind.label()));
    }

    private static boolean isOneSided(Condition condition) {
        return (condition instanceof Condition.Item item && item.columns().size() == 1)
                || (condition instanceof Condition.AtMost most && Rule.SIDES.contains(most.column()))
                || (condition instanceof Condition.AtLeast least && Rule.SIDES.contains(least.column()));
    }

    private BitSet knownPlaces() {
        return known().filter().map(this::answer).orElseGet(BitSet::new);
    }

    /** One at a time, so that views which ask together share one scan. */
    private synchronized BitSet answer(Filter filter) {
        return answers.get(filter, () -> stored.warehouse().places(stored.folder(), stored.table(), filter));
    }

    @SuppressWarnings("ReferenceEquality") // The map is replaced at each change, and may be large.
    private synchronized KnownColumn known() {
        Map<Rule, KnownRule> current = knownRules.current();
        if (known == null || known.source() != current) {
            known = new Known(current, new KnownColumn(stored.schema(), current.keySet()));
        }
        return known.column();
    }

    private int size() {
        return Math.toIntExact(stored.table().rows());
    }

    private static long common(BitSet one, BitSet other) {
        BitSet both = (BitSet) one.clone();
        both.and(other);
        return both.cardinality();
    }
}
