package org.polymine.engine.document;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.polymine.api.RefusedException;
import org.polymine.engine.document.Piece.Entry;
import org.polymine.engine.document.Piece.Style;
import org.polymine.engine.task.TaskReader;

/**
 * Makes a document say what an outline says, by splicing its text. Whatever the outline leaves alone keeps its comments,
 * quotes, spacing and anchors. An entry's comments, above it and at the end of its line, move and go with it.
 */
public final class Rewriter {
    private final String text;
    private final NewText fresh;
    /** What each anchor stands for in the text that has been written so far. */
    private final Map<String, Object> anchors = new HashMap<>();

    private Rewriter(String text, boolean literals) {
        this.text = text;
        fresh = new NewText(text.contains("\r\n") ? "\r\n" : "\n", literals);
    }

    /** {@code outline} holds texts, lists and mappings, as {@link TaskReader#outline} gives them. */
    public static String rewrite(String document, Map<String, Object> outline) {
        if (Match.same(TaskReader.outline(document), outline)) {
            return document;
        }
        Piece root = Pieces.of(document);
        // Text on lines of its own may swallow or need what follows it. Quotes are less readable, but always safe.
        for (boolean literals : List.of(true, false)) {
            String rewritten = new Rewriter(document, literals).document(root, outline);
            if (says(rewritten, outline)) {
                return rewritten;
            }
        }
        throw new RefusedException(
                "This change would make the document too large, or disturb how it is written. Make it in the YAML.");
    }

    private static boolean says(String document, Map<String, Object> outline) {
        try {
            return Match.same(TaskReader.outline(document), outline);
        } catch (RefusedException malformed) {
            return false;
        }
    }

    private String document(Piece root, Map<String, Object> outline) {
        return root.style() == Style.FLOW
                ? text.substring(0, root.start()) + flow(root, outline) + text.substring(root.end())
                : text.substring(0, root.content())
                        + block(root, outline, root.content())
                        + text.substring(lineEnd(root));
    }

    /** Covers the text from {@code from} to the end of the last entry's line. */
    private String block(Piece old, Object wanted, int from) {
        remember(old, wanted);
        List<Entry> entries = old.entries();
        int indent = Spacing.column(text, old.content());
        String newLine = fresh.lineBreak() + " ".repeat(indent);
        // At the top, or after a dash, the first entry begins on a line that is open already.
        boolean lineOpen = from == old.content();
        StringBuilder out = new StringBuilder();
        for (Match match : Match.of(entries, wanted)) {
            int place = match.old();
            String above = place == Match.NEW || (place == 0 && lineOpen)
                    ? newLine
                    : text.substring(
                            place == 0 ? from : lineEnd(entries.get(place - 1).value()),
                            entries.get(place).start());
            out.append(out.isEmpty() && lineOpen ? above.stripLeading() : above);
            out.append(
                    place == Match.NEW
                            ? newHead(match) + fresh.after(match.value(), nested(match, indent), "")
                            : inBlock(entries.get(place), match, indent));
        }
        return out.toString();
    }

    /** An item of a list is no section, even at the margin. */
    private static int nested(Match match, int indent) {
        return match.key() == null ? Math.max(1, indent) : indent;
    }

    private String inBlock(Entry entry, Match match, int indent) {
        Piece old = entry.value();
        Object wanted = match.value();
        String key = key(entry, match);
        int keyLineEnd = Spacing.lineEnd(text, entry.afterHead());
        if (stays(old, wanted)) {
            return key + text.substring(entry.afterHead(), lineEnd(old));
        } else if (old.style() == Style.BLOCK && fits(old, wanted)) {
            int from = Math.min(keyLineEnd, old.content());
            return key + text.substring(entry.afterHead(), from) + block(old, wanted, from);
        }
        String tail = text.substring(old.end(), lineEnd(old));
        boolean takesLines = fresh.takesLines(wanted, nested(match, indent));
        if (old.style() == Style.FLOW && fits(old, wanted) && !(takesLines && mayUnfold(old, indent))) {
            return key + text.substring(entry.afterHead(), old.start()) + flow(old, wanted) + tail;
        } else if (!takesLines && !old.spansLines() && old.end() > old.start()) {
            return key + text.substring(entry.afterHead(), old.start()) + NewText.inline(wanted) + tail;
        }
        String comment = !old.spansLines()
                ? tail
                : Spacing.commentIn(text.substring(
                        entry.afterHead(),
                        old.style() == Style.BLOCK ? Math.min(keyLineEnd, old.content()) : keyLineEnd));
        return key + (match.key() == null ? "" : ":") + fresh.after(wanted, nested(match, indent), comment);
    }

    /** A step in brackets goes onto lines of its own when it gets a query of several, unless a comment would be lost. */
    private boolean mayUnfold(Piece old, int indent) {
        return indent > 0
                && !fresh.takesLines(old.value(), indent)
                && !text.substring(old.start(), old.end()).contains("#");
    }

    private String flow(Piece old, Object wanted) {
        remember(old, wanted);
        List<Entry> entries = old.entries();
        List<Match> matches = Match.of(entries, wanted);
        StringBuilder out = new StringBuilder(text.substring(old.start(), old.content()));
        String lastGap = gap(old, entries.size() - 1);
        String newGap = "," + (lastGap.contains("\n") && !lastGap.contains("#") ? Spacing.withoutComma(lastGap) : " ");
        for (int at = 0; at < matches.size(); at++) {
            Match match = matches.get(at);
            String gap = match.old() > 0 ? gap(old, match.old()) : newGap;
            out.append(at > 0 ? gap : gap(old, 0) + (gap.contains("#") ? Spacing.withoutComma(gap) : ""));
            out.append(
                    match.old() != Match.NEW
                            ? inFlow(entries.get(match.old()), match)
                            : (match.key() == null ? "" : newHead(match) + " ") + NewText.inline(match.value()));
        }
        // A comment after a comma may be about the entry before it, and so outlives the one that follows.
        Set<Integer> kept = matches.stream().map(Match::old).collect(Collectors.toSet());
        for (int place = 1; place < entries.size(); place++) {
            if (!kept.contains(place) && gap(old, place).contains("#")) {
                out.append(Spacing.withoutComma(gap(old, place)));
            }
        }
        return out + text.substring(entries.get(entries.size() - 1).value().end(), old.end());
    }

    /** What stands before an entry in brackets. */
    private String gap(Piece flow, int place) {
        return text.substring(
                place == 0
                        ? flow.content()
                        : flow.entries().get(place - 1).value().end(),
                flow.entries().get(place).start());
    }

    private String inFlow(Entry entry, Match match) {
        Piece old = entry.value();
        String between = text.substring(entry.afterHead(), old.start());
        if (stays(old, match.value())) {
            return key(entry, match) + between + text.substring(old.start(), old.end());
        }
        return key(entry, match)
                + (match.key() == null || (between.contains(":") && !between.endsWith(":")) ? between : ": ")
                + (old.style() == Style.FLOW && fits(old, match.value())
                        ? flow(old, match.value())
                        : NewText.inline(match.value()));
    }

    private String key(Entry entry, Match match) {
        return match.key() == null || match.key().equals(entry.key())
                ? text.substring(entry.start(), entry.afterHead())
                : NewText.inline(match.key());
    }

    private static String newHead(Match match) {
        return match.key() == null ? "-" : NewText.inline(match.key()) + ":";
    }

    /** Whether a collection can be changed entry by entry. */
    private static boolean fits(Piece old, Object wanted) {
        return !old.entries().isEmpty()
                && (old.value() instanceof Map<?, ?>
                        ? wanted instanceof Map<?, ?> mapping && !mapping.isEmpty()
                        : wanted instanceof List<?> list && !list.isEmpty());
    }

    private boolean stays(Piece old, Object wanted) {
        if (!Match.same(old.value(), wanted)) {
            return false;
        }
        Map<String, Object> defined = new HashMap<>();
        if (!canBeCopied(old, defined)) {
            return false;
        }
        anchors.putAll(defined);
        return true;
    }

    /** An alias cannot, where its anchor has changed or gone. */
    private boolean canBeCopied(Piece piece, Map<String, Object> defined) {
        String anchor = piece.anchor();
        if (piece.style() == Style.ALIAS) {
            Object target = defined.getOrDefault(anchor, anchors.get(anchor));
            return target != null && Match.same(target, piece.value());
        } else if (anchor != null) {
            defined.put(anchor, piece.value());
        }
        return (fresh.literals() || piece.style() != Style.LINES)
                && piece.entries().stream().allMatch(entry -> canBeCopied(entry.value(), defined));
    }

    private void remember(Piece old, Object wanted) {
        if (old.anchor() != null) {
            anchors.put(old.anchor(), wanted);
        }
    }

    private int lineEnd(Piece piece) {
        return Spacing.lineEnd(text, piece.end());
    }
}
