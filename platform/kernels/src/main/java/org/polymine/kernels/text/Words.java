package org.polymine.kernels.text;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.kernels.words.TypedText;

/** Splits text into runs of letters and digits, with no dictionary. */
public final class Words {
    /** A longer run is no word, but a code or a blob. */
    public static final int MAX_LENGTH = 100;

    /** How a run is written. Chinese and Japanese put no spaces between words, and Korean joins particles to them. */
    public enum Script {
        SPACED,
        HAN,
        KANA,
        HANGUL
    }

    private Words() {}

    /** In lower case, with ligatures, wide letters and separate accents in their plain forms. */
    public static String fold(String text) {
        // The dotted capital I would otherwise leave its dot behind.
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replace('\u0130', 'i')
                .toLowerCase(Locale.ROOT);
    }

    /** Hands over each run of one script. */
    public static void runs(String text, BiConsumer<Script, String> each) {
        Script open = null;
        int from = 0;
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int point = text.codePointAt(at);
            Script script = isMark(point) ? open : script(point);
            if (script != open) {
                if (open != null) {
                    each.accept(open, text.substring(from, at));
                }
                open = script;
                from = at;
            }
        }
        if (open != null) {
            each.accept(open, text.substring(from));
        }
    }

    /** The folded words, where a run with no spaces gives each pair of neighbouring characters. */
    public static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        runs(fold(text), (script, run) -> {
            if (script == Script.HAN || script == Script.KANA) {
                int[] points = run.codePoints().toArray();
                IntStream.range(0, Math.max(1, points.length - 1))
                        .forEach(at -> words.add(new String(points, at, Math.min(2, points.length))));
            } else if (run.length() <= MAX_LENGTH) {
                words.add(run);
            }
        });
        return words;
    }

    /** The folded words of a list that a user typed, with commas, spaces or line ends between. */
    public static Set<String> listed(@Nullable String typed) {
        Set<String> words = new TreeSet<>();
        TypedText.lines(requireNonNullElse(typed, ""))
                .forEach(line -> runs(fold(line.text()), (script, run) -> words.add(run)));
        return words;
    }

    /** Whether two neighbouring characters belong to one word, as far as can be told without a dictionary. */
    public static boolean join(int one, int next) {
        Script script = isMark(one) ? Script.SPACED : script(one);
        return (script == Script.SPACED || script == Script.HANGUL) && (isMark(next) || script == script(next));
    }

    private static boolean isMark(int point) {
        int type = Character.getType(point);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    private static @Nullable Script script(int point) {
        if (!Character.isLetterOrDigit(point)) {
            return null;
        } else if (point < 0x1100) {
            return Script.SPACED;
        }
        return switch (Character.UnicodeScript.of(point)) {
            case HAN -> Script.HAN;
            case HIRAGANA, KATAKANA -> Script.KANA;
            case HANGUL -> Script.HANGUL;
            // The mark of a long vowel belongs to no script.
            default -> point == 0x30FC ? Script.KANA : Script.SPACED;
        };
    }
}
