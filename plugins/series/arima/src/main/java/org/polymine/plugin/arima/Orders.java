package org.polymine.plugin.arima;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.kernels.words.TypedText;

/** The numbers of autoregressive terms, differences and moving-average terms, at lags of one step or of one period. */
record Orders(int ar, int differences, int ma) {
    static final Orders NONE = new Orders(0, 0, 0);
    private static final Pattern TYPED =
            Pattern.compile("[(\\[\"']?\\s*(\\d{1,2})[\\s,;]+([012])[\\s,;]+(\\d{1,2})[\\s,;]*[)\\]\"']?");
    private static final int MAX_TERMS = 24;

    static Optional<Orders> parse(String parameter, @Nullable String text) {
        if (text == null || text.isBlank()) {
            return Optional.empty();
        }
        int most = parameter.equals("order") ? MAX_TERMS : 3;
        Matcher typed = TYPED.matcher(TypedText.plain(text).strip());
        if (!typed.matches() || Math.max(Integer.parseInt(typed.group(1)), Integer.parseInt(typed.group(3))) > most) {
            throw new RefusedException(
                    "The parameter " + parameter + " must be three whole numbers such as 0,1,1: at most " + most
                            + ", 2 and " + most + ". It is '" + text + "'.");
        }
        return Optional.of(new Orders(
                Integer.parseInt(typed.group(1)), Integer.parseInt(typed.group(2)), Integer.parseInt(typed.group(3))));
    }

    int terms() {
        return ar + ma;
    }

    /** Those with a term more or fewer, of either kind or of both. */
    Stream<Orders> neighbours(int most) {
        return IntStream.range(0, 9)
                .mapToObj(move -> new Orders(ar + move / 3 - 1, differences, ma + move % 3 - 1))
                .filter(near -> Math.min(near.ar, near.ma) >= 0 && Math.max(near.ar, near.ma) <= most);
    }

    String describe() {
        return "(" + ar + "," + differences + "," + ma + ")";
    }
}
