package org.polymine.plugin.extract;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.kernels.text.Words;
import org.polymine.kernels.words.TypedText;

/** Finds the entries of a dictionary as whole words, in any letter case. Of two that start together, the longer wins. */
final class Lexicon {
    private static final Pattern SPACES = Pattern.compile("\\s+", Pattern.UNICODE_CHARACTER_CLASS);

    private final Node root = new Node();

    private static final class Node {
        final Map<Integer, Node> next = new HashMap<>();

        @Nullable
        String entry;
    }

    Lexicon(Rule rule) {
        for (List<String> spellings : rule.entries()) {
            for (String spelling : spellings) {
                Node node = root;
                for (int point : points(spelling)) {
                    node = node.next.computeIfAbsent(point, unseen -> new Node());
                }
                if (node.entry != null && !Arrays.equals(points(node.entry), points(spellings.get(0)))) {
                    throw new RefusedException("In the dictionary of '" + rule.name() + "', '" + spelling
                            + "' stands for both '" + node.entry + "' and '" + spellings.get(0) + "'. Keep one.");
                }
                node.entry = requireNonNullElse(node.entry, spellings.get(0));
            }
        }
    }

    private static int[] points(String text) {
        return SPACES.matcher(Words.fold(TypedText.plain(text)))
                .replaceAll(" ")
                .codePoints()
                .toArray();
    }

    /** Up to so many, each in its first spelling. */
    List<String> find(String text, int most) {
        int[] points = points(text);
        List<String> found = new ArrayList<>();
        for (int from = 0, end; from < points.length && found.size() < most; from = end) {
            end = from + 1;
            String longest = null;
            Node node = isEdge(points, from) ? root.next.get(points[from]) : null;
            for (int to = from + 1; node != null; node = to < points.length ? node.next.get(points[to++]) : null) {
                // Korean joins particles to the end of a word.
                if (node.entry != null
                        && (isEdge(points, to)
                                || Character.UnicodeScript.of(points[to]) == Character.UnicodeScript.HANGUL)) {
                    longest = node.entry;
                    end = to;
                }
            }
            if (longest != null) {
                found.add(longest);
            }
        }
        return found;
    }

    private static boolean isEdge(int[] points, int at) {
        return at == 0 || at == points.length || !Words.join(points[at - 1], points[at]);
    }
}
