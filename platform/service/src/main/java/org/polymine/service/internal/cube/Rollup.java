package org.polymine.service.internal.cube;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.engine.subject.Subject;
import org.polymine.engine.table.Cells;
import org.polymine.service.cube.CrossTable;
import org.polymine.service.cube.CubeQuery;
import org.polymine.service.cube.Cubes;
import org.polymine.warehouse.store.Relations;

/**
 * Computes a cross-table in two stages: the facts into the finest cells, and those into totals. Averages travel as sums and
 * counts, and a distinct count as its different values, so that both are right at every level.
 */
final class Rollup {
    private static final int MAX_LEVELS = 16;

    /** A sum's last digits depend on the order of its terms. */
    private static final MathContext STABLE_DIGITS = new MathContext(15);

    private record Cell(List<String> row, List<String> column) {}

    private final Star star;
    private final Relations relations;
    private final Map<String, List<String>> where;
    private final List<Level> rows;
    private final List<Level> columns;
    private final List<Level> levels;
    private final List<Subject.Measure> measures;

    /** In the order of the rows, and within a row in that of the columns. */
    private final Map<Cell, @Nullable Number[]> cells = new LinkedHashMap<>();

    Rollup(Star star, Relations relations, CubeQuery query) {
        this.star = star;
        this.relations = relations;
        this.where = query.where();
        this.rows = star.axis(query.rows());
        this.columns = star.axis(query.columns());
        this.levels = Stream.concat(rows.stream(), columns.stream()).toList();
        this.measures = star.measures(query.measures());
        columns.stream().filter(rows::contains).findFirst().ifPresent(level -> {
            throw new RefusedException(
                    "The dimension '" + level.dimension() + "' cannot be in both the rows and the columns.");
        });
        if (levels.size() > MAX_LEVELS) {
            throw new RefusedException(
                    "A cross-table can have at most " + MAX_LEVELS + " levels, the coarser ones included.");
        }
    }

    CrossTable compute() {
        List<Subject.Measure> additive = measures.stream()
                .filter(measure -> measure.aggregate() != Subject.Aggregate.DISTINCT)
                .toList();
        if (!additive.isEmpty()) {
            StringJoiner partials = new StringJoiner(", ");
            gather(
                    additive,
                    additive.stream().map(measure -> total(measure, partials)).collect(joining(", ")),
                    partials.toString());
        }
        measures.stream().filter(measure -> !additive.contains(measure)).forEach(this::countDistinct);
        List<List<String>> headings = cells.keySet().stream()
                .filter(cell -> cell.row().isEmpty())
                .map(Cell::column)
                .toList();
        List<List<String>> lines =
                cells.keySet().stream().map(Cell::row).distinct().toList();
        requireSize((long) headings.size() * lines.size());
        return new CrossTable(
                names(rows),
                names(columns),
                measures.stream().map(Subject.Measure::name).toList(),
                headings,
                lines.stream()
                        .filter(row -> saysMore(row, lines))
                        .map(row -> line(row, headings))
                        .toList());
    }

    private void countDistinct(Subject.Measure measure) {
        Optional<String> bits = new BitSets(star, relations, levels).of(requireNonNull(measure.column()));
        gather(
                List.of(measure),
                bits.isPresent() ? "coalesce(bit_count(bit_or(x)), 0)" : "count(DISTINCT x)",
                bits.orElse(columnOf(measure)) + " AS x");
    }

    /** A subtotal that covers all rows would only repeat the total. */
    private boolean saysMore(List<String> row, List<List<String>> lines) {
        return row.isEmpty()
                || row.size() == rows.size()
                || !startsWith(lines.get(0), row)
                || !startsWith(lines.get(lines.size() - 1 - row.size()), row);
    }

    private static boolean startsWith(List<String> heading, List<String> start) {
        return heading.size() >= start.size()
                && heading.subList(0, start.size()).equals(start);
    }

    private CrossTable.Line line(List<String> row, List<List<String>> headings) {
        List<@Nullable Number> values = new ArrayList<>();
        headings.forEach(column ->
                Collections.addAll(values, cells.getOrDefault(new Cell(row, column), new Number[measures.size()])));
        return new CrossTable.Line(row, values);
    }

    /** The second stage's expression for a measure. It adds what the first stage must give to {@code partials}. */
    private String total(Subject.Measure measure, StringJoiner partials) {
        String column = columnOf(measure);
        String part = "p" + measures.indexOf(measure);
        boolean real = measure.column() != null
                && star.facts().stored().schema().field(measure.column()).type() == FieldType.NUMERIC;
        // Compensated summation turns an infinite term into NaN.
        String sum = real ? "CASE WHEN isfinite(sum(%1$s)) THEN fsum(%1$s) ELSE sum(%1$s) END" : "sum(%1$s)";
        String first = switch (measure.aggregate()) {
            case SUM, AVERAGE -> sum.formatted(column);
            case COUNT, MIN, MAX, DISTINCT -> measure.aggregate().id() + "(" + column + ")";
        };
        partials.add(first + " AS " + part);
        return switch (measure.aggregate()) {
            case SUM -> sum.formatted(part);
            case COUNT, DISTINCT -> "coalesce(sum(" + part + "), 0)";
            case MIN, MAX -> measure.aggregate().id() + "(" + part + ")";
            case AVERAGE -> {
                partials.add("count(" + column + ") AS n" + part);
                yield "(" + sum.formatted(part) + ")::DOUBLE / nullif(sum(n" + part + "), 0)";
            }
        };
    }

    private String columnOf(Subject.Measure measure) {
        return measure.column() == null ? "*" : Star.qualified(star.facts(), measure.column());
    }

    private void gather(List<Subject.Measure> wanted, String totals, String partials) {
        List<List<@Nullable Object>> found = relations.ask(query(totals, partials));
        requireSize(found.size());
        for (List<@Nullable Object> values : found) {
            @Nullable
            Number[] cell = cells.computeIfAbsent(
                    new Cell(heading(values, 0, rows.size()), heading(values, rows.size(), levels.size())),
                    unseen -> new Number[measures.size()]);
            for (int index = 0; index < wanted.size(); index++) {
                Subject.Measure measure = wanted.get(index);
                Number value = (Number) values.get(levels.size() + index);
                boolean summed = measure.aggregate() == Subject.Aggregate.SUM
                        || measure.aggregate() == Subject.Aggregate.AVERAGE;
                cell[measures.indexOf(measure)] = summed && value instanceof Double real && Double.isFinite(real)
                        ? (Number) new BigDecimal(real).round(STABLE_DIGITS).doubleValue()
                        : value;
            }
        }
    }

    /** Gives each level's member, or null where it is totalled, and then the measures. */
    private String query(String totals, String partials) {
        String finest = "SELECT " + each(level -> grain(levels.get(level)) + " AS v" + level + ", ") + partials
                + star.slice(levels, where) + " GROUP BY ALL";
        String keyed = "SELECT " + each(level -> levels.get(level).key("v" + level) + " AS k" + level + ", ")
                + "* FROM (" + finest + ")";
        Set<String> sets = new LinkedHashSet<>();
        for (int depth = rows.size(); depth >= 0; depth--) {
            for (int end : List.of(levels.size(), rows.size())) {
                sets.add(IntStream.concat(IntStream.range(0, depth), IntStream.range(rows.size(), end))
                        .mapToObj(level -> "k" + level)
                        .collect(joining(", ", "(", ")")));
            }
        }
        return "SELECT "
                + each(level -> "CASE WHEN grouping(k" + level + ") = 0 THEN coalesce("
                        + levels.get(level).label("k" + level) + ", '" + CubeQuery.UNKNOWN + "') END, ")
                + totals + " FROM (" + keyed + ") GROUP BY GROUPING SETS (" + String.join(", ", sets) + ") ORDER BY "
                + each(level -> "grouping(k" + level + "), k" + level + " NULLS LAST, ") + "1 LIMIT "
                + (Cubes.MAX_CELLS + 1);
    }

    /** Of a date's levels only the finest is computed for each fact; the others follow from it. */
    private String grain(Level level) {
        Level finest = levels.stream()
                .filter(other -> other.column().equals(level.column()))
                .max(Comparator.comparingInt(
                        other -> other.period() == null ? -1 : other.period().compareTo(Level.Period.YEAR)))
                .orElse(level);
        return level.period() == null ? level.column() : finest.key(level.column());
    }

    private String each(IntFunction<String> part) {
        return IntStream.range(0, levels.size()).mapToObj(part).collect(joining());
    }

    private static List<String> heading(List<@Nullable Object> values, int from, int to) {
        return values.subList(from, to).stream()
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .toList();
    }

    private static List<String> names(List<Level> axis) {
        return axis.stream().map(Level::name).toList();
    }

    private static void requireSize(long cells) {
        if (cells > Cubes.MAX_CELLS) {
            throw new RefusedException("The cross-table would have more than " + Cells.count(Cubes.MAX_CELLS, "cell")
                    + ". Roll a level up, or slice the cube.");
        }
    }
}
