package org.polymine.service.internal.task;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.engine.document.Rewriter;
import org.polymine.engine.task.Names;
import org.polymine.engine.task.TaskReader;
import org.polymine.service.task.Template;
import org.polymine.service.task.Template.Kind;
import org.polymine.service.task.Template.Question;

/** A task's document with the further key {@code template}, and with {@code <ID>} wherever a question's answer goes. */
record TemplateFile(Template template, String document) {
    private static final Pattern BLANK = Pattern.compile("<([a-z][a-z-]*)>");

    static TemplateFile of(String id, String document) {
        Map<?, ?> head = mapping(TaskReader.outline(document).get("template"), "template", "title", "about", "asks");
        List<Question> questions = new ArrayList<>();
        mapping(head.get("asks"), "asks")
                .forEach((name, keys) -> questions.add(question(name.toString(), keys, questions)));
        return new TemplateFile(
                new Template(id, text(head, "title", id), text(head, "about", ""), questions, null), document);
    }

    private static Question question(String id, Object written, List<Question> earlier) {
        Map<?, ?> keys = mapping(written, id, "label", "help", "kind", "of", "default", "optional");
        String word = text(keys, "kind", "text");
        Kind kind = Stream.of(Kind.values())
                .filter(known -> known.name().replace('_', '-').equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new RefusedException("The kind of '" + id
                        + "' must be text, lines, table, new-table, column, columns, value or model, not '" + word
                        + "'."));
        Kind parent = switch (kind) {
            case COLUMN, COLUMNS -> Kind.TABLE;
            case VALUE -> Kind.COLUMN;
            case TEXT, LINES, TABLE, NEW_TABLE, MODEL -> null;
        };
        String of = text(keys, "of", "");
        if (!BLANK.matcher("<" + id + ">").matches()) {
            throw new RefusedException("'" + id + "' cannot name a question. Use small letters and hyphens.");
        } else if (parent != null
                && earlier.stream().noneMatch(other -> other.id().equals(of) && other.kind() == parent)) {
            throw new RefusedException("'" + id + "' needs 'of' to name an earlier question of the kind "
                    + parent.name().toLowerCase(Locale.ROOT) + ".");
        }
        return new Question(
                id,
                text(keys, "label", id),
                text(keys, "help", ""),
                kind,
                parent == null ? null : of,
                text(keys, "default", ""),
                text(keys, "optional", "").equalsIgnoreCase("true"));
    }

    /** With no keys named, it may have any. */
    private static Map<?, ?> mapping(@Nullable Object value, String name, String... keys) {
        if (!(value instanceof Map<?, ?> mapping)) {
            throw new RefusedException("A template needs '" + name + "', written as 'key: value' pairs.");
        } else if (keys.length > 0 && !List.of(keys).containsAll(mapping.keySet())) {
            throw new RefusedException("'" + name + "' takes only " + String.join(", ", keys) + ".");
        }
        return mapping;
    }

    private static String text(Map<?, ?> mapping, String key, String otherwise) {
        return Objects.toString(mapping.get(key), otherwise).strip();
    }

    String fill(Map<String, List<String>> given, Predicate<String> isTable) {
        List<String> ids = template.questions().stream().map(Question::id).toList();
        given.keySet().stream().filter(id -> !ids.contains(id)).findFirst().ifPresent(id -> {
            throw new RefusedException(
                    "The template does not ask for '" + id + "'. It asks for " + String.join(", ", ids) + ".");
        });
        Map<String, Object> answers = new HashMap<>();
        template.questions()
                .forEach(question -> answers.put(
                        question.id(), answer(question, given.getOrDefault(question.id(), List.of()), isTable)));
        Map<String, Object> outline = TaskReader.outline(document);
        outline.remove("template");
        return Rewriter.rewrite(document, filled(outline, answers));
    }

    private static Object answer(Question question, List<String> given, Predicate<String> isTable) {
        List<String> values = given.stream().filter(value -> !value.isBlank()).toList();
        String first = values.isEmpty() ? question.suggestion() : values.get(0);
        String asked = "'" + question.label() + "' (" + question.id() + ")";
        if (first.isEmpty() && !question.optional()) {
            throw new RefusedException("The template needs " + asked + ".");
        } else if (question.kind() == Kind.COLUMNS) {
            return values;
        } else if (values.size() > 1) {
            throw new RefusedException(asked + " takes one answer.");
        } else if (question.kind() == Kind.NEW_TABLE && !first.isEmpty() && isTable.test(Names.table(first))) {
            throw new RefusedException("There is a table '" + first + "' already. Give " + asked + " a new name.");
        }
        return first;
    }

    /** An entry whose key or value is an answer that was not given is left out. */
    private static Map<String, Object> filled(Map<?, ?> mapping, Map<String, Object> answers) {
        Map<String, Object> filled = new LinkedHashMap<>();
        mapping.forEach((key, value) -> {
            String name = filled(key.toString(), answers).toString();
            Object inner = filled(value, answers);
            boolean unanswered = (name.isEmpty() && !key.equals(""))
                    || (!inner.equals(value) && List.of("", List.of(), Map.of()).contains(inner));
            if (!unanswered && filled.put(name, inner) != null) {
                throw new RefusedException("'" + name + "' is the answer to two questions that need different ones.");
            }
        });
        return filled;
    }

    private static Object filled(Object value, Map<String, Object> answers) {
        if (value instanceof Map<?, ?> mapping) {
            return filled(mapping, answers);
        } else if (value instanceof List<?> list) {
            return list.stream().map(item -> filled(item, answers)).toList();
        }
        String text = value.toString();
        Matcher blanks = BLANK.matcher(text);
        if (blanks.matches()) {
            return answers.getOrDefault(blanks.group(1), text);
        }
        return blanks.replaceAll(blank -> {
            String answer = answers.getOrDefault(blank.group(1), blank.group()).toString();
            // Within double quotes it is a name in SQL, which a quote of its own must not end.
            boolean quoted = text.substring(0, blank.start())
                                    .chars()
                                    .filter(each -> each == '"')
                                    .count()
                            % 2
                    == 1;
            return Matcher.quoteReplacement(quoted ? answer.replace("\"", "\"\"") : answer);
        });
    }
}
