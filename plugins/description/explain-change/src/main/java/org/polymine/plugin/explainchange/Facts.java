package org.polymine.plugin.explainchange;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.core.Sum;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.kernels.description.Facet;
import org.polymine.kernels.words.Members;
import org.polymine.kernels.words.Phrases;

/** The rows of the two periods that have a value. */
final class Facts {
    private static final String UNKNOWN = "(unknown)";

    /** A column to explain by. A missing value is a member too. */
    static final class Dimension {
        private final String name;
        private final List<String> members;
        private final int[] codes;

        private Dimension(Table table, Field field, int[] rows) {
            name = field.name();
            Column column = table.column(name).select(rows);
            Facet facet;
            if (column instanceof Column.Nominal nominal) {
                facet = Facet.ofCategories(name, nominal.toArray(), field.labels(), Facet.ALL);
            } else {
                Members spelled = Members.of(new Table(Schema.of(field), List.of(column)), name);
                facet = Facet.ofCategories(name, spelled.codes(), spelled.labels(), Facet.ALL);
            }
            codes = IntStream.range(0, rows.length).map(facet::code).toArray();
            members = IntStream.range(0, facet.size() + Integer.signum(facet.counts()[facet.size()]))
                    .mapToObj(member -> member < facet.size() ? facet.label(member) : UNKNOWN)
                    .toList();
        }

        String name() {
            return name;
        }

        List<String> members() {
            return members;
        }

        int member(int fact) {
            return codes[fact];
        }
    }

    private final Layout layout;
    private final Periods periods;
    private final int[] rows;
    private final int[] sides;
    private final int[] moments;
    private final double[] values;
    private final double[] units;
    private final Flow whole;
    private final List<Dimension> dimensions = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();

    Facts(Table table, Layout layout, Periods periods, Context context, Consumer<String> note) {
        this.layout = layout;
        this.periods = periods;
        Field measure = layout.measure();
        int[] inPeriods = IntStream.range(0, table.rows())
                .filter(row -> periods.side().applyAsInt(row) >= 0)
                .toArray();
        Column known = table.column(requireNonNullElse(measure, layout.period()).name());
        rows = Arrays.stream(inPeriods).filter(row -> !known.isMissing(row)).toArray();
        if (rows.length < inPeriods.length) {
            note.accept("Passed over " + Phrases.count(inPeriods.length - rows.length, "row")
                    + " with no value of the measure.");
        }
        sides = Arrays.stream(rows).map(periods.side()).toArray();
        moments = Arrays.stream(rows).map(periods.moment()).toArray();
        values = numbers(table, layout.aggregate() == ExplainChange.Aggregate.COUNT ? null : measure);
        units = numbers(table, layout.units());
        whole = flow(fact -> true);
        if (rows.length == 0
                || (layout.isAverage()
                        && !(whole.before().units() > 0 && whole.after().units() > 0))) {
            throw new RefusedException("There is no value of " + layout.label() + " in "
                    + (whole.before().units() > 0 ? periods.after() : periods.before())
                    + ", so it has no change to explain.");
        }
        for (Dimension dimension : context.parallel(
                layout.dimensions().size(),
                index -> new Dimension(table, layout.dimensions().get(index), rows))) {
            if (!whole.isNew() && !whole.isGone() && !spansBoth(dimension)) {
                leftOut.add(dimension.name());
            } else if (dimension.members().size() > 1) {
                dimensions.add(dimension);
            }
        }
    }

    /** Ones, where there is no column. Units that are missing are none. */
    private double[] numbers(Table table, @Nullable Field field) {
        if (field == null) {
            return DoubleStream.generate(() -> 1).limit(rows.length).toArray();
        }
        double[] numbers = Arrays.stream(rows)
                .mapToDouble(table.quantity(field.name())::number)
                .map(value -> Double.isNaN(value) ? 0 : value)
                .toArray();
        if (Arrays.stream(numbers).anyMatch(value -> Math.abs(value) > 1e100)) {
            throw new RefusedException("'" + field.name()
                    + "' holds a value that is infinite or beyond 1e100, so its change cannot be explained.");
        }
        return numbers;
    }

    /** A column such as an order's number or a week's name only repeats the period. */
    private boolean spansBoth(Dimension dimension) {
        int[] seen = new int[dimension.members().size()];
        return IntStream.range(0, rows.length).anyMatch(fact -> {
            seen[dimension.member(fact)] |= 1 << sides[fact];
            return seen[dimension.member(fact)] == 3;
        });
    }

    Flow flow(IntPredicate facts) {
        return flows(fact -> facts.test(fact) ? 0 : 1, 2).get(0);
    }

    /** Summed in extended precision. */
    List<Flow> flows(IntUnaryOperator group, int groups) {
        long[] counts = new long[2 * groups];
        Sum[] sums = Stream.generate(Sum::create).limit(4L * groups).toArray(Sum[]::new);
        for (int fact = 0; fact < rows.length; fact++) {
            int place = 2 * group.applyAsInt(fact) + sides[fact];
            counts[place]++;
            sums[2 * place].add(units[fact]);
            sums[2 * place + 1].add(values[fact]);
        }
        IntFunction<Flow.Side> side = place -> new Flow.Side(
                counts[place], Flow.tidy(sums[2 * place].getAsDouble()), Flow.tidy(sums[2 * place + 1].getAsDouble()));
        return IntStream.range(0, groups)
                .mapToObj(each -> new Flow(side.apply(2 * each), side.apply(2 * each + 1)))
                .toList();
    }

    Optional<Flow> likeForLike() {
        return Optional.ofNullable(periods.likeForLike()).map(kept -> flow(fact -> kept.test(rows[fact])));
    }

    Layout layout() {
        return layout;
    }

    Periods periods() {
        return periods;
    }

    Flow whole() {
        return whole;
    }

    List<Dimension> dimensions() {
        return dimensions;
    }

    /** The columns with no member in both periods. */
    List<String> leftOut() {
        return leftOut;
    }

    int size() {
        return rows.length;
    }

    int side(int fact) {
        return sides[fact];
    }

    int moment(int fact) {
        return moments[fact];
    }

    double value(int fact) {
        return values[fact];
    }

    double units(int fact) {
        return units[fact];
    }
}
