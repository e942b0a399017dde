package org.polymine.web.internal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The console's own words in the reader's language. The English text is the key. */
public final class Words {
    private Words() {}

    /** {@code {0}}, {@code {1}} and so on stand for the values, which are never translated. */
    public static String tr(String english, Object... values) {
        return Pattern.compile("\\{(\\d)}")
                .matcher(english)
                .replaceAll(
                        place -> Matcher.quoteReplacement(String.valueOf(values[Integer.parseInt(place.group(1))])));
    }

    /** Marks a constant that is passed to {@link #tr} when it is shown. */
    public static String key(String english) {
        return english;
    }
}
