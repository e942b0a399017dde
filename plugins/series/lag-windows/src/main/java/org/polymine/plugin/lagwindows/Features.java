package org.polymine.plugin.lagwindows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.kernels.words.TypedText;

/** Reads the lags, windows and statistics that a user typed. */
final class Features {
    private static final int MAX_STEPS = 100_000;
    private static final int MAX_LISTED = 2000;
    private static final Pattern BETWEEN = Pattern.compile("[\\s,;\\[\\]\"']+");
    private static final Pattern RANGE = Pattern.compile("(\\d{1,6})(?:-(\\d{1,6}))?");

    private Features() {}

    /** {@code season} is 0 where the calendar has none. */
    static List<Feature> choose(LagWindows.Params params, int season) {
        int ahead = params.ahead();
        int sameSeason = season == 0 ? 0 : season * ((ahead + season - 1) / season);
        List<Feature> features = new ArrayList<>();
        for (int lag : numbers("lags", params.lags(), ahead, ahead + 1, ahead + 2, sameSeason)) {
            if (lag < ahead) {
                throw new RefusedException("With ahead=" + ahead + ", the value at lag " + lag
                        + " is not yet known. Use lags from " + ahead + ".");
            }
            features.add(new Feature(Feature.Statistic.LAG, lag, lag));
        }
        List<Feature.Statistic> statistics =
                words(params.statistics()).map(Features::statistic).distinct().toList();
        for (int window : numbers("windows", params.windows(), 3, season)) {
            statistics.forEach(statistic -> features.add(new Feature(statistic, ahead, ahead + window - 1)));
        }
        if (features.isEmpty()) {
            throw new RefusedException("There is nothing to add. Give lags, or windows and statistics.");
        }
        return features;
    }

    private static Stream<String> words(String text) {
        return BETWEEN.splitAsStream(
                        TypedText.plain(text).toLowerCase(Locale.ROOT).replaceAll(" *[-\\u2013] *", "-"))
                .filter(word -> !word.isEmpty());
    }

    private static int[] numbers(String parameter, @Nullable String text, int... usual) {
        IntStream numbers = text == null || text.isBlank()
                ? Arrays.stream(usual).filter(steps -> steps > 0)
                : words(text).filter(word -> !word.equals("none")).flatMapToInt(word -> range(parameter, word));
        return numbers.distinct().sorted().toArray();
    }

    private static IntStream range(String parameter, String word) {
        Matcher range = RANGE.matcher(word);
        int from = range.matches() ? Integer.parseInt(range.group(1)) : 0;
        int to = from == 0 || range.group(2) == null ? from : Integer.parseInt(range.group(2));
        if (from < 1 || to < from || to > MAX_STEPS || to - from >= MAX_LISTED) {
            throw new RefusedException("The parameter " + parameter
                    + " takes up to 2,000 whole numbers from 1 to 100,000, as in 1,2,12 or 1-7, and not '" + word
                    + "'.");
        }
        return IntStream.rangeClosed(from, to);
    }

    private static Feature.Statistic statistic(String word) {
        return Arrays.stream(Feature.Statistic.values())
                .skip(1)
                .filter(statistic -> statistic.name().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        "There is no statistic '" + word + "'. There are mean, sum, min, max, deviation and count."));
    }
}
