package org.polymine.web.internal;

import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The console's own words in the reader's {@link Language}. The English text is the key. Where one text has two
 * meanings, a key may end in a bar and a hint, as {@code "Run|verb"} does, which English leaves out.
 */
public final class Words {
    /** {@code {0}}, {@code {1}} and so on. MessageFormat would take every apostrophe for a quote. */
    public static final Pattern PLACE = Pattern.compile("\\{(\\d)}");

    private static final Pattern HINT = Pattern.compile("\\|[a-z]+$");

    private Words() {}

    /** The values are never translated. A place that has no value stays as it is. */
    public static String tr(String english, @Nullable Object... values) {
        ResourceBundle words = WordBundles.of(Language.current());
        String text = words.containsKey(english)
                ? words.getString(english)
                : HINT.matcher(english).replaceFirst("");
        return PLACE.matcher(text).replaceAll(place -> {
            int index = Integer.parseInt(place.group(1));
            return Matcher.quoteReplacement(index < values.length ? String.valueOf(values[index]) : place.group());
        });
    }

    /** The count is {@code {0}}, and the values follow it. Chinese and Korean have one form, whose key is the plural. */
    public static String plural(long count, String one, String many, Object... values) {
        return tr(
                count == 1 && Language.current() == Language.ENGLISH ? one : many,
                Stream.concat(Stream.of(String.format(Locale.ROOT, "%,d", count)), Stream.of(values))
                        .toArray());
    }

    /** Marks a constant that is passed to {@link #tr} when it is shown. */
    public static String key(String english) {
        return english;
    }

    /** Marks a noun, such as "rule", that a widget will count. Its keys are "rules" and "{0} rules". */
    public static String noun(String singular) {
        return singular;
    }
}
