package org.polymine.kernels.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import org.polymine.api.Context;
import org.polymine.api.RefusedException;
import org.polymine.kernels.words.Phrases;

/** A user's regular expression, which is stopped, with the reason, where it backtracks without end or recurses too deeply. */
public final class GuardedPattern {
    /** How many characters it may read in one text: some tenths of a second's worth. */
    private static final long MAX_READS = 50_000_000;

    private final Pattern pattern;

    /** {@code flags} are those of {@link Pattern}. Letters, digits and the edges of words are those of Unicode. */
    public GuardedPattern(String expression, int flags) {
        try {
            pattern = Pattern.compile(expression, flags | Pattern.UNICODE_CHARACTER_CLASS);
        } catch (PatternSyntaxException malformed) {
            throw new RefusedException("The pattern '" + expression + "' cannot be read: " + malformed.getDescription()
                    + (malformed.getIndex() < 0
                            ? "."
                            : ", near character " + Math.min(expression.length(), malformed.getIndex() + 1) + "."));
        }
    }

    /** Up to so many matches that are not empty: of the first group that took part, or else of the whole. */
    public List<String> find(String text, int most, boolean byGroup, Context context) {
        List<String> found = new ArrayList<>();
        try {
            Matcher matcher = pattern.matcher(new Metered(text, context));
            while (found.size() < most && matcher.find()) {
                int group = IntStream.rangeClosed(1, byGroup ? matcher.groupCount() : 0)
                        .filter(one -> matcher.start(one) >= 0)
                        .findFirst()
                        .orElse(0);
                if (matcher.end(group) > matcher.start(group)) {
                    found.add(text.substring(matcher.start(group), matcher.end(group)));
                }
            }
        } catch (StackOverflowError tooDeep) {
            throw refusal(
                    text,
                    "repeats a group too many times",
                    "Repeat a class, as in [ab]+, in place of a group, as in (a|b)+.");
        }
        return found;
    }

    private RefusedException refusal(String text, String fault, String remedy) {
        return new RefusedException("The pattern '" + pattern + "' " + fault + " in the text of "
                + Phrases.count(text.length(), "character") + " that begins '"
                + text.substring(0, Math.min(30, text.length())).replaceAll("\\p{Cntrl}", " ") + "'. " + remedy);
    }

    /** Counts the characters that are read. */
    private final class Metered implements CharSequence {
        private final String text;
        private final Context context;
        private long reads;

        Metered(String text, Context context) {
            this.text = text;
            this.context = context;
        }

        @Override
        public char charAt(int index) {
            if ((++reads & 0xFFFFF) == 0) {
                context.checkCancelled();
                if (reads > MAX_READS) {
                    throw refusal(
                            text,
                            "tries too many ways to match",
                            "Avoid a repeat within a repeat, as in (a+)+, and a leading .*; or bound them, as in .{0,50}.");
                }
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
