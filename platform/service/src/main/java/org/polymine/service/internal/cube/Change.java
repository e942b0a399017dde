package org.polymine.service.internal.cube;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.engine.subject.Subject;
import org.polymine.service.cube.ChangeQuery;
import org.polymine.service.cube.CubeQuery;

/**
 * A {@link ChangeQuery} with nothing left open.
 *
 * @param where the cell's slice, without what the periods replace
 */
record Change(
        Star star, Subject.Measure measure, Map<String, List<String>> where, Level level, String before, String after) {
    private static final Pattern NAMED_LIKE_A_PERIOD =
            Pattern.compile("(?i).*\\.(.*[ _-])?(period|year|quarter|month|week|scenario)");

    /** {@code members} lists a level's members within a slice, in order. */
    static Change settle(
            Star star, ChangeQuery query, BiFunction<Level, Map<String, List<String>>, List<String>> members) {
        Subject.Measure measure = explainable(star, query.cell().measures());
        Map<Level, List<String>> cell = new LinkedHashMap<>();
        query.cell()
                .where()
                .forEach((name, kept) -> cell.merge(
                        star.level(name),
                        kept,
                        (one, other) -> one.stream().filter(other::contains).toList()));
        List<Level> candidates =
                query.level() == null ? periodLevels(star, cell, query) : List.of(star.level(query.level()));
        List<String> asked = Stream.of(query.before(), query.after())
                .flatMap(Stream::ofNullable)
                .toList();
        for (Level level : candidates) {
            Map<String, List<String>> where = new LinkedHashMap<>();
            Map<String, List<String>> within = new LinkedHashMap<>();
            cell.forEach((sliced, kept) -> {
                // A date's levels all go, since each names its year. A month that is a column of its own may not.
                if (!sliced.column().equals(level.column())) {
                    where.put(sliced.name(), kept);
                    if (sliced.dimension().equals(level.dimension())) {
                        within.put(sliced.name(), kept);
                    }
                }
            });
            List<String> periods = members.apply(level, within).stream()
                    .filter(member -> !member.equals(CubeQuery.UNKNOWN))
                    .toList();
            if (periods.size() > 1 && asked.stream().allMatch(period -> place(periods, period) >= 0)) {
                int own = cell.getOrDefault(level, List.of()).stream()
                        .mapToInt(period -> place(periods, period))
                        .max()
                        .orElse(periods.size() - 1);
                if (own < 0 && asked.isEmpty()) {
                    throw new RefusedException(
                            "The cube has no period " + String.join(" or ", cell.getOrDefault(level, List.of()))
                                    + " in " + level.name() + ". Choose two that it has.");
                }
                int typedBefore = query.before() == null ? -1 : place(periods, query.before());
                boolean ownIsLater = cell.containsKey(level) && own > typedBefore;
                int after = query.after() != null
                        ? place(periods, query.after())
                        : typedBefore < 0 || ownIsLater ? Math.max(1, own) : typedBefore + 1;
                int before = typedBefore < 0 ? after - 1 : typedBefore;
                if (before < 0 || after == periods.size() || before == after) {
                    throw new RefusedException("Choose two different members of " + level.name() + ", from "
                            + periods.get(0) + " to " + periods.get(periods.size() - 1) + ".");
                }
                return new Change(star, measure, where, level, periods.get(before), periods.get(after));
            }
        }
        String names = candidates.stream().map(Level::name).collect(joining(", "));
        throw new RefusedException(
                asked.isEmpty()
                        ? "The cube has no two periods to compare in " + names + "."
                        : "The cube has no facts for " + (asked.size() > 1 ? "both " : "") + String.join(" and ", asked)
                                + " in " + names + ". Choose two members of one level.");
    }

    private static Subject.Measure explainable(Star star, List<String> names) {
        if (names.size() > 1) {
            throw new RefusedException("Explain one measure at a time.");
        }
        Subject.Measure measure = star.measures(names).get(0);
        String reason = switch (measure.aggregate()) {
            case SUM, COUNT, AVERAGE -> "";
            case DISTINCT ->
                "is a distinct count: one value can be in several members, so their changes do not add up to the total's";
            case MIN, MAX -> "is the value of a single fact, and not made of its members' contributions";
        };
        if (!reason.isEmpty()) {
            throw new RefusedException(
                    "'" + measure.name() + "' " + reason + ". A sum, a count or an average can be explained.");
        }
        return measure;
    }

    /** The likeliest first: from the cell's own period down, and then the rest. Dates come before columns that are named like periods. */
    private static List<Level> periodLevels(Star star, Map<Level, List<String>> cell, ChangeQuery query) {
        List<Level> dates =
                star.levels().stream().filter(level -> level.period() != null).toList();
        List<Level> levels = dates.isEmpty()
                ? star.levels().stream()
                        .filter(level ->
                                NAMED_LIKE_A_PERIOD.matcher(level.name()).matches())
                        .toList()
                : dates;
        if (levels.isEmpty()) {
            throw new RefusedException("The cube " + query.cell().cube()
                    + " has no dates. Choose the level whose members are to be compared.");
        }
        int own = cell.keySet().stream()
                .mapToInt(levels::indexOf)
                .filter(place -> place >= 0)
                .max()
                .orElse(0);
        return Stream.concat(levels.stream().skip(own), levels.stream().limit(own))
                .toList();
    }

    private static int place(List<String> periods, String typed) {
        int exact = periods.indexOf(typed);
        return exact >= 0
                ? exact
                : IntStream.range(0, periods.size())
                        .filter(place -> periods.get(place).equalsIgnoreCase(typed.strip()))
                        .findFirst()
                        .orElse(-1);
    }

    /** The levels that can explain it, by what sentences call them. Any other date moves on with the periods, and says nothing. */
    Map<String, Level> dimensions() {
        List<Level> levels = star.levels().stream()
                .filter(other -> other.period() == null && !other.dimension().equals(level.dimension()))
                .toList();
        Map<String, Level> named = new LinkedHashMap<>();
        for (Level each : levels) {
            boolean plain = levels.stream()
                                    .filter(other -> other.field()
                                            .name()
                                            .equalsIgnoreCase(each.field().name()))
                                    .count()
                            == 1
                    && !each.field().name().contains(".");
            named.put(plain ? each.field().name() : each.name(), each);
        }
        return named;
    }

    CubeQuery cell() {
        return new CubeQuery(star.describe().name(), List.of(), List.of(), List.of(measure.name()), where);
    }

    CubeQuery bothPeriods() {
        return cell().sliced(level.name(), List.of(before, after));
    }
}
