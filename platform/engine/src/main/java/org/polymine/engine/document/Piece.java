package org.polymine.engine.document;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value of a document, and where its text lies.
 *
 * @param start at its anchor or tag, if it has one
 * @param content where a collection's entries may begin: after its bracket, or at its first key or dash
 * @param end after its last character, so never after a comment or a line break
 * @param value a text, a list or a mapping
 * @param anchor the one that it defines or, for an alias, refers to
 */
record Piece(
        Style style,
        int start,
        int content,
        int end,
        Object value,
        @Nullable String anchor,
        List<Entry> entries) {
    enum Style {
        /** A scalar, or a collection with no brackets of its own, as in {@code [a: b]}. It stays or goes as a whole. */
        ATOM,
        ALIAS,
        /** Text on the lines after {@code |} or {@code >}. */
        LINES,
        FLOW,
        BLOCK
    }

    /**
     * One entry of a mapping, or one item of a list.
     *
     * @param key null in a list
     * @param start at its key or dash
     * @param afterHead after that key or dash
     */
    record Entry(@Nullable String key, int start, int afterHead, Piece value) {}

    boolean spansLines() {
        return style == Style.LINES || style == Style.BLOCK;
    }
}
