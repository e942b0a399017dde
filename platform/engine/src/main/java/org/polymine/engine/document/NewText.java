package org.polymine.engine.document;

import static java.util.stream.Collectors.joining;

import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.NodeId;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * Writes values that the document did not have, as a person would: a line for each step, and a query on lines of its own.
 *
 * @param literals whether text may go on lines of its own
 */
record NewText(String lineBreak, boolean literals) {
    private static final Resolver TAGS = new Resolver();
    private static final Pattern FIT_FOR_LINES = Pattern.compile("(?=\\S)[\\P{C}\\t\\n&&[^\\u2028\\u2029]]*\\S\\n?");

    /** Whether a value is written below its key. The sections of a document, at the margin, are. */
    boolean takesLines(Object value, int indent) {
        if (value instanceof Map<?, ?> mapping) {
            return !mapping.isEmpty()
                    && (indent == 0 || mapping.values().stream().anyMatch(inner -> takesLines(inner, indent + 2)));
        }
        return literals
                && value instanceof String text
                && text.strip().contains("\n")
                && FIT_FOR_LINES.matcher(text).matches();
    }

    /** What follows the colon or dash of an entry that stands at {@code indent}. */
    String after(Object value, int indent, String comment) {
        String newLine = lineBreak + " ".repeat(indent + 2);
        if (!takesLines(value, indent)) {
            return " " + inline(value) + comment;
        } else if (value instanceof Map<?, ?> mapping) {
            return comment
                    + mapping.entrySet().stream()
                            .map(entry ->
                                    newLine + inline(entry.getKey()) + ":" + after(entry.getValue(), indent + 2, ""))
                            .collect(joining());
        }
        String text = value.toString();
        return (text.endsWith("\n") ? " |" : " |-")
                + comment
                + text.lines()
                        .map(line -> line.isEmpty() ? lineBreak : newLine + line)
                        .collect(joining());
    }

    static String inline(Object value) {
        if (value instanceof Map<?, ?> mapping) {
            return mapping.entrySet().stream()
                    .map(entry -> inline(entry.getKey()) + ": " + inline(entry.getValue()))
                    .collect(joining(", ", "{", "}"));
        }
        return value instanceof List<?> list
                ? list.stream().map(NewText::inline).collect(joining(", ", "[", "]"))
                : scalar(value.toString());
    }

    /** Readers take every scalar as typed, so a number needs no quotes. Only null would be misread. */
    private static String scalar(String text) {
        Tag looksLike = TAGS.resolve(NodeId.scalar, text, true);
        String bare = emitted(text, looksLike);
        return bare.equals(text) && !looksLike.equals(Tag.NULL) ? text : emitted(text, Tag.STR);
    }

    /** Inside a list, so that it is quoted wherever brackets would need it. */
    private static String emitted(String text, Tag tag) {
        ScalarNode node = new ScalarNode(
                tag,
                text,
                null,
                null,
                text.matches("[^\\n\\r\\u0085\\u2028\\u2029]*")
                        ? DumperOptions.ScalarStyle.PLAIN
                        : DumperOptions.ScalarStyle.DOUBLE_QUOTED);
        DumperOptions oneLine = new DumperOptions();
        oneLine.setSplitLines(false);
        StringWriter out = new StringWriter();
        new Yaml(oneLine).serialize(new SequenceNode(Tag.SEQ, List.of(node), DumperOptions.FlowStyle.FLOW), out);
        String list = out.toString().strip();
        return list.substring(1, list.length() - 1);
    }
}
