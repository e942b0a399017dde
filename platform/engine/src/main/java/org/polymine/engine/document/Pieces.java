package org.polymine.engine.document;

import static java.util.Objects.requireNonNull;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.polymine.engine.document.Piece.Entry;
import org.polymine.engine.document.Piece.Style;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;

/** Finds the pieces of a well-formed document. It reads events, because SnakeYAML's nodes forget where an alias stood. */
final class Pieces {
    private final String text;
    private final Iterator<Event> events;
    private final Map<String, Object> anchored = new HashMap<>();
    /** The parser counts code points, and strings count chars. */
    private final int[] offsets;

    private Pieces(String text) {
        this.text = text;
        events = new Yaml().parse(new StringReader(text)).iterator();
        offsets = IntStream.rangeClosed(0, text.length())
                .filter(at -> at == text.length() || !Character.isLowSurrogate(text.charAt(at)))
                .toArray();
    }

    static Piece of(String text) {
        Pieces pieces = new Pieces(text);
        Event first = pieces.events.next();
        while (!(first instanceof NodeEvent)) {
            first = pieces.events.next();
        }
        return pieces.piece(first);
    }

    private Piece piece(Event event) {
        int start = at(event.getStartMark());
        int end = at(event.getEndMark());
        String anchor = ((NodeEvent) event).getAnchor();
        if (event instanceof AliasEvent) {
            return new Piece(Style.ALIAS, start, start, end, requireNonNull(anchored.get(anchor)), anchor, List.of());
        }
        Piece piece;
        if (event instanceof ScalarEvent scalar) {
            boolean lines =
                    scalar.getScalarStyle() == ScalarStyle.LITERAL || scalar.getScalarStyle() == ScalarStyle.FOLDED;
            piece = new Piece(
                    lines ? Style.LINES : Style.ATOM,
                    start,
                    start,
                    start + text.substring(start, end).stripTrailing().length(),
                    scalar.getValue(),
                    anchor,
                    List.of());
        } else {
            piece = collection((CollectionStartEvent) event, start, end);
        }
        if (anchor != null) {
            anchored.put(anchor, piece.value());
        }
        return piece;
    }

    private Piece collection(CollectionStartEvent opening, int start, int opened) {
        boolean mapping = opening instanceof MappingStartEvent;
        // A list that is not indented opens after its first dash, and any other before it.
        int content = !mapping && !opening.isFlow() && text.startsWith("-", opened - 1) ? opened - 1 : opened;
        List<Entry> entries = new ArrayList<>();
        int reached = content;
        Event event = events.next();
        for (; !(event instanceof CollectionEndEvent); event = events.next()) {
            Piece first = piece(event);
            Entry entry;
            if (mapping) {
                entry = new Entry(first.value().toString(), first.start(), first.end(), piece(events.next()));
            } else if (opening.isFlow()) {
                entry = new Entry(null, first.start(), first.start(), first);
            } else {
                int dash = Spacing.skip(text, reached);
                entry = new Entry(null, dash, dash + 1, first);
            }
            entries.add(entry);
            reached = entry.value().end();
        }
        boolean bracketed = opening.isFlow() && opened > start && text.startsWith(mapping ? "{" : "[", opened - 1);
        return new Piece(
                bracketed ? Style.FLOW : opening.isFlow() ? Style.ATOM : Style.BLOCK,
                start,
                content,
                bracketed ? at(event.getEndMark()) : reached,
                mapping
                        ? mapOf(entries)
                        : entries.stream().map(entry -> entry.value().value()).toList(),
                opening.getAnchor(),
                entries);
    }

    private static Map<String, Object> mapOf(List<Entry> entries) {
        Map<String, Object> values = new LinkedHashMap<>();
        entries.forEach(
                entry -> values.put(requireNonNull(entry.key()), entry.value().value()));
        return values;
    }

    private int at(Mark mark) {
        return offsets[mark.getIndex()];
    }
}
