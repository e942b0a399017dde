package org.polymine.engine.subject;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.polymine.engine.internal.yaml.YamlMapping;
import org.polymine.engine.task.Names;

/** Reads a subject's YAML. It checks the document's form, and nothing about the tables. */
public final class SubjectReader {
    private static final int MAX_CHARACTERS = 1_000_000;
    private static final int MAX_PARTS = 100;

    private final Map<String, Subject.Dimension> shared = new LinkedHashMap<>();

    private SubjectReader() {}

    public static Subject read(String document) {
        YamlMapping subject = YamlMapping.parse(document, "subject", MAX_CHARACTERS);
        subject.requireFormat(Subject.FORMAT, "subjects");
        subject.allowOnly("format", "subject", "description", "dimensions", "cubes");
        String name = subject.text("subject");
        SubjectReader reader = new SubjectReader();
        parts(subject, "dimensions", "dimension", (key, dimension) -> {
                    dimension.allowOnly("description", "table", "key", "levels");
                    dimension.required("table");
                    return dimension(key, dimension);
                })
                .forEach(dimension -> reader.shared.put(dimension.name(), dimension));
        return new Subject(
                subject.at("subject", () -> Names.word("subject", name)),
                description(subject),
                List.copyOf(reader.shared.values()),
                parts(subject, "cubes", "cube", reader::cube));
    }

    /** As texts, lists and mappings, which forms can edit. */
    public static Map<String, Object> outline(String document) {
        return YamlMapping.parse(document, "subject", MAX_CHARACTERS).plain();
    }

    private static <T> List<T> parts(
            YamlMapping parent, String key, String noun, BiFunction<String, YamlMapping, T> read) {
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        List<T> parts = new ArrayList<>();
        parent.named(key, noun).forEach((name, part) -> {
            if (!names.add(part.at("", () -> Names.word(noun, name)))) {
                throw part.refusal("two " + key + " are called '" + name + "'.");
            }
            if (names.size() > MAX_PARTS) {
                throw part.refusal("there can be at most " + MAX_PARTS + " " + key + ".");
            }
            parts.add(read.apply(name, part));
        });
        return parts;
    }

    private Subject.Cube cube(String name, YamlMapping cube) {
        cube.allowOnly("description", "facts", "dimensions", "measures");
        List<Subject.Measure> measures = parts(cube, "measures", "measure", SubjectReader::measure);
        List<Subject.Dimension> dimensions = parts(cube, "dimensions", "dimension", this::used);
        if (measures.isEmpty() || dimensions.isEmpty()) {
            throw cube.refusal("the cube '" + name + "' needs at least one dimension and one measure.");
        }
        return new Subject.Cube(name, description(cube), cube.text("facts"), dimensions, measures);
    }

    private Subject.Dimension used(String name, YamlMapping dimension) {
        if (!dimension.keys().contains("shared")) {
            dimension.allowOnly("shared", "description", "table", "key", "column", "levels");
            return dimension(name, dimension);
        }
        dimension.allowOnly("shared", "column");
        Subject.Dimension original = shared.get(dimension.text("shared"));
        if (original == null) {
            throw dimension.refusal("the subject has no shared dimension '" + dimension.text("shared") + "'"
                    + (shared.isEmpty() ? "." : ". It has " + String.join(", ", shared.keySet()) + "."));
        }
        Subject.Lookup lookup = requireNonNull(original.lookup());
        return new Subject.Dimension(
                name,
                original.description(),
                new Subject.Lookup(
                        lookup.table(),
                        lookup.key(),
                        dimension.findText("column").orElse(lookup.key())),
                original.levels());
    }

    private static Subject.Dimension dimension(String name, YamlMapping dimension) {
        List<String> levels = dimension.list("levels").stream()
                .map(level -> YamlMapping.scalar(level, "each of 'levels'"))
                .toList();
        if (levels.isEmpty()) {
            throw dimension.refusal(
                    "the dimension '" + name + "' needs 'levels': columns, from the coarsest to the finest.");
        }
        boolean looksUp = Stream.of("table", "key", "column").anyMatch(dimension.keys()::contains);
        return new Subject.Dimension(
                name,
                description(dimension),
                looksUp
                        ? new Subject.Lookup(
                                dimension.text("table"),
                                dimension.text("key"),
                                dimension.findText("column").orElse(dimension.text("key")))
                        : null,
                levels);
    }

    private static Subject.Measure measure(String name, YamlMapping measure) {
        String[] keys =
                Stream.of(Subject.Aggregate.values()).map(Subject.Aggregate::id).toArray(String[]::new);
        measure.allowOnly(keys);
        if (measure.keys().size() != 1) {
            throw measure.refusal("the measure '" + name + "' needs exactly one of " + String.join(", ", keys) + ".");
        }
        String key = measure.keys().iterator().next();
        Subject.Aggregate aggregate = Subject.Aggregate.valueOf(key.toUpperCase(Locale.ROOT));
        String column = measure.text(key);
        return new Subject.Measure(
                name, aggregate, aggregate == Subject.Aggregate.COUNT && column.equals("rows") ? null : column);
    }

    private static String description(YamlMapping part) {
        return part.findText("description").orElse("");
    }
}
