package org.polymine.plugin.similarseries;

import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Drawing;
import org.polymine.api.Knowledge;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.kernels.series.Series;
import org.polymine.kernels.series.Study;
import org.polymine.kernels.words.Listing;

/** The tables and pictures of what was found. */
record Parts(Study study, Windows windows) {
    /** Windows to be drawn over each other. */
    private record Group(String name, List<Integer> starts) {}

    private record Point(String group, int start, int step) {}

    /** The query is the row of rank 0. */
    Result ofMatches(int query, List<Integer> matches) {
        List<Integer> starts = Stream.concat(Stream.of(query), matches.stream()).toList();
        Listing<Integer> rows = Listing.ofPositions(starts.size()).whole("rank", rank -> rank);
        withWindow(rows, "", starts::get);
        withDistance(rows, rank -> windows.distance(query, starts.get(rank)));
        return Result.of(
                        "matches",
                        rows.text("stretch", rank -> label(starts.get(rank)))
                                .report()
                                .drawn(new Drawing.Bars("Distance from the query", "stretch", List.of("distance"))))
                .with(
                        "shapes",
                        shapes(List.of(new Group("query and matches", starts))).featured())
                .withWarnings(
                        matches.isEmpty()
                                ? List.of(
                                        "No other stretch has a shape and is clear of the query. Set a shorter window.")
                                : List.of());
    }

    Result withMotifs(Result result, Profile profile, List<Profile.Motif> motifs) {
        Listing<Integer> rows = Listing.ofPositions(motifs.size()).whole("motif", index -> index + 1L);
        withWindow(rows, "", index -> motifs.get(index).first());
        withWindow(rows, "other_", index -> motifs.get(index).second());
        withDistance(
                rows,
                index -> windows.distance(
                        motifs.get(index).first(), motifs.get(index).second()));
        List<Group> pairs = IntStream.range(0, motifs.size())
                .mapToObj(index -> new Group(
                        "motif " + (index + 1),
                        List.of(motifs.get(index).first(), motifs.get(index).second())))
                .toList();
        Result both =
                Result.of("matches", result.find(Report.class).orElseThrow()).with("motifs", rows.report());
        for (Map.Entry<String, Knowledge> part : result.parts().entrySet()) {
            both = both.with(part.getKey(), part.getValue());
        }
        return both.with("motif_shapes", shapes(pairs))
                .with("profile", profile(profile))
                .withWarnings(result.warnings())
                .withWarnings(
                        motifs.isEmpty()
                                ? List.of(
                                        "There are no motifs, as no two stretches have a shape and are clear of each other.")
                                : List.of());
    }

    private void withWindow(Listing<Integer> rows, String prefix, IntUnaryOperator start) {
        rows.nominal(
                        prefix + "series",
                        row -> windows.seriesAt(start.applyAsInt(row)).name())
                .quantity(prefix + "from", study.timeType(), row -> windows.time(start.applyAsInt(row)))
                .quantity(
                        prefix + "to",
                        study.timeType(),
                        row -> windows.time(start.applyAsInt(row) + windows.length - 1));
    }

    private void withDistance(Listing<Integer> rows, ToDoubleFunction<Integer> distance) {
        rows.number("distance", distance)
                .number("correlation", row -> 1 - Math.pow(distance.applyAsDouble(row), 2) / 2 / windows.length);
    }

    private String label(int start) {
        Series series = windows.seriesAt(start);
        return (windows.series().size() > 1 ? series.name() + ", " : "") + series.spell(windows.position(start));
    }

    private Report shapes(List<Group> groups) {
        Report report = new Listing<>(groups.stream()
                        .flatMap(group -> group.starts().stream()
                                .flatMap(start -> IntStream.range(0, windows.length)
                                        .mapToObj(step -> new Point(group.name(), start, step))))
                        .toList())
                .nominal("group", Point::group)
                .nominal("stretch", point -> label(point.start()))
                .whole("step", point -> point.step() + 1L)
                .number(
                        "value",
                        point -> windows.seriesAt(point.start()).value(windows.position(point.start()) + point.step()))
                .number("standardised", point -> windows.standardised(point.start(), point.step()))
                .report()
                .drawn(Drawing.Plot.of("Shapes", "step", Drawing.Layer.line("standardised"))
                        .colouredBy("stretch"));
        return groups.size() > 1 ? report.chosenBy("group") : report;
    }

    private Report profile(Profile profile) {
        List<Study.Found<Integer>> all = IntStream.range(0, windows.series().size())
                .mapToObj(index -> new Study.Found<>(windows.series().get(index), index))
                .toList();
        ToIntFunction<Study.Row<Integer>> start = row -> windows.offset(row.result()) + row.index();
        return study.drawn(
                study.rows(all, index -> windows.series().get(index).length())
                        .quantity("time", study.timeType(), row -> row.series().time(row.index()))
                        .number("value", row -> row.series().value(row.index()))
                        .number(
                                "distance",
                                row -> profile.nearest(start.applyAsInt(row)) < 0
                                        ? Double.NaN
                                        : windows.distance(
                                                start.applyAsInt(row), profile.nearest(start.applyAsInt(row)))),
                Drawing.Plot.of("Values", "time", Drawing.Layer.line("value")),
                Drawing.Plot.of(
                        "Distance from the stretch that starts here to its nearest",
                        "time",
                        Drawing.Layer.line("distance")));
    }
}
