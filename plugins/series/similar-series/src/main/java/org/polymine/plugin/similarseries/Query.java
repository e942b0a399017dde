package org.polymine.plugin.similarseries;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.kernels.series.Series;
import org.polymine.kernels.words.Phrases;
import org.polymine.kernels.words.TypedText;
import org.polymine.kernels.words.Vocabulary;

/** Finds the window that a user has named. */
final class Query {
    private Query() {}

    static int find(Windows windows, @Nullable String name, @Nullable String time) {
        List<String> names = windows.series().stream().map(Series::name).toList();
        boolean named = name != null && !name.isBlank();
        List<Integer> found = name != null && named ? new Vocabulary(names).find(name) : List.of(0);
        if (found.size() != 1) {
            throw new RefusedException("The parameter query-series is '" + name
                    + "', but the series that can be used are " + Phrases.some(names) + ".");
        }
        int index = found.get(0);
        Series series = windows.series().get(index);
        if (time == null || time.isBlank()) {
            return IntStream.range(index, named ? index + 1 : names.size())
                    .flatMap(one -> IntStream.iterate(
                            windows.offset(one + 1) - 1, start -> start >= windows.offset(one), start -> start - 1))
                    .filter(windows::hasShape)
                    .findFirst()
                    .orElseThrow(() -> new RefusedException("Every stretch of " + windows.length + " steps in "
                            + (named ? "'" + series.name() + "'" : "the data")
                            + " is flat or has a gap, and so has no shape to compare. Set another window."));
        }
        String typed = TypedText.plain(time).strip().replace(' ', 'T');
        // A month or a day stands for the first time in it.
        int position = IntStream.range(0, series.length())
                .filter(at -> series.spell(at).equals(typed)
                        || typed.equals(series.spell(at) + ":00")
                        || Stream.of("-", "T", ":")
                                .anyMatch(mark -> series.spell(at).startsWith(typed + mark)))
                .findFirst()
                .orElseThrow(() -> new RefusedException("The parameter query is '" + time + "', but the times of '"
                        + series.name() + "' run from " + series.spell(0) + " to " + series.spell(series.length() - 1)
                        + " in steps of " + series.cadence().describe() + ". Give one of them, spelled so."));
        if (!windows.hasShape(windows.offset(index) + position)) {
            throw new RefusedException(
                    "The " + windows.length + " steps of '" + series.name() + "' from " + series.spell(position)
                            + " are flat, have a gap, or run past its end. Choose another query, or a shorter window.");
        }
        return windows.offset(index) + position;
    }
}
