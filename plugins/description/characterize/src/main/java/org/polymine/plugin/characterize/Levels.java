package org.polymine.plugin.characterize;

import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Table;
import org.polymine.kernels.description.Facet;

/** The ways to generalise one column by itself: ever wider ranges, or the calendar. */
final class Levels {
    private static final double MICROS_A_DAY = 86_400e6;

    private Levels() {}

    /** A column of too many categories has none, unless it is the top of its hierarchy, where the rarer ones are merged. */
    static List<Facet> of(Table table, Field field, int most, boolean top) {
        Stream<Facet> levels;
        if (field.type() == FieldType.DATE || field.type() == FieldType.TIMESTAMP) {
            levels = calendar(table, field);
        } else if (field.type().isQuantity()) {
            levels = IntStream.of(8, 4, 2).mapToObj(ranges -> Facet.of(table, field, Math.min(most, ranges), most));
        } else {
            levels = Stream.of(Facet.of(table, field, most, top ? most : Facet.ALL));
        }
        Set<String> seen = new HashSet<>();
        return levels.filter(level -> level.size() > 1 && level.size() <= most && seen.add(level.size() + level.name()))
                .toList();
    }

    private static Stream<Facet> calendar(Table table, Field field) {
        double unit = field.type() == FieldType.DATE ? 1 : MICROS_A_DAY;
        double[] days = Arrays.stream(table.quantity(field.name()).toDoubles())
                .map(time -> Math.floor(time / unit))
                .toArray();
        String of = " of " + field.name();
        return Stream.of(
                by("the day" + of, days, LocalDate::toString),
                by("the weekday" + of, days, day -> day.getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.ENGLISH)),
                by("the month" + of, days, day -> YearMonth.from(day).toString()),
                by(
                        "the calendar month" + of,
                        days,
                        day -> day.getMonth().getDisplayName(TextStyle.FULL, Locale.ENGLISH)),
                by("the quarter" + of, days, day -> day.getYear() + "-Q" + (day.getMonthValue() + 2) / 3),
                by("the year" + of, days, day -> Integer.toString(day.getYear())),
                by("the decade" + of, days, day -> "the " + Math.floorDiv(day.getYear(), 10) * 10 + "s"));
    }

    private static Facet by(String name, double[] days, Function<LocalDate, String> label) {
        Map<String, Integer> labels = new LinkedHashMap<>();
        Map<Double, Integer> known = new HashMap<>();
        int[] codes = Arrays.stream(days)
                .mapToInt(day -> Double.isNaN(day)
                        ? Column.Nominal.MISSING
                        : known.computeIfAbsent(
                                day,
                                unseen -> labels.computeIfAbsent(
                                        label.apply(LocalDate.ofEpochDay((long) day)), text -> labels.size())))
                .toArray();
        return Facet.ofCategories(name, codes, List.copyOf(labels.keySet()), Facet.ALL);
    }
}
