package org.polymine.service.internal.cube;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.service.cube.ChangeMemo;
import org.polymine.service.cube.ChangeQuery;
import org.polymine.service.cube.CubeQuery;
import org.polymine.warehouse.store.Datasets;

/** Turns the parts of an explain-change result into a memo whose figures lead to views of the cube. */
final class MemoReader {
    private static final int MOST_ROW_DIMENSIONS = 3;

    private final Change change;
    private final Map<String, Level> dimensions;
    private final Outcome outcome;

    private record Row(Table table, int row) {
        @Nullable
        Object get(String column) {
            return table.value(row, table.schema().indexOf(column));
        }

        String text(String column) {
            return String.valueOf(get(column));
        }

        int whole(String column) {
            return (int) table.quantity(column).number(row);
        }
    }

    MemoReader(Change change, Outcome outcome) {
        this.change = change;
        this.dimensions = change.dimensions();
        this.outcome = outcome;
    }

    ChangeMemo read() {
        List<Row> references = rows("references");
        return new ChangeMemo(
                new ChangeQuery(change.cell(), change.level().name(), change.before(), change.after()),
                rows("memo").stream()
                        .map(line -> new ChangeMemo.Line(
                                line.text("kind"),
                                line.text("sentence"),
                                references.stream()
                                        .filter(reference -> reference.whole("line") == line.whole("line"))
                                        .collect(groupingBy(
                                                reference -> reference.whole("start"),
                                                TreeMap::new,
                                                Collectors.toList()))
                                        .values()
                                        .stream()
                                        .map(this::figure)
                                        .toList()))
                        .toList(),
                rows("drivers").stream()
                        .map(driver -> new ChangeMemo.Contribution(
                                driver.text("segment"),
                                (Double) driver.get("before"),
                                (Double) driver.get("after"),
                                (Double) requireNonNull(driver.get("contribution"))))
                        .toList());
    }

    private List<Row> rows(String part) {
        Table table = Datasets.load(outcome.part(part).table());
        return IntStream.range(0, table.rows())
                .mapToObj(row -> new Row(table, row))
                .toList();
    }

    private ChangeMemo.Figure figure(List<Row> reference) {
        Row first = reference.get(0);
        CubeQuery cells = switch (first.text("period")) {
            case "before" -> change.cell().sliced(change.level().name(), List.of(change.before()));
            case "after" -> change.cell().sliced(change.level().name(), List.of(change.after()));
            default -> change.bothPeriods();
        };
        Map<String, Level> finest = new LinkedHashMap<>();
        for (Row row : reference) {
            Level level = row.get("dimension") == null ? null : dimensions.get(row.text("dimension"));
            if (level != null) {
                finest.merge(
                        level.dimension(),
                        level,
                        BinaryOperator.maxBy(
                                Comparator.comparingInt(change.star().levels()::indexOf)));
                if (row.get("member") != null) {
                    cells = cells.sliced(level.name(), List.of(row.text("member")));
                }
            }
        }
        return new ChangeMemo.Figure(
                first.whole("start"),
                first.whole("end"),
                cells.withAxes(
                        finest.values().stream()
                                .limit(MOST_ROW_DIMENSIONS)
                                .map(Level::name)
                                .toList(),
                        List.of(change.level().name())));
    }
}
