package org.polymine.web.internal.console.draft;

import static java.util.Objects.requireNonNullElse;
import static org.polymine.web.internal.Words.tr;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;

/** Adds, connects, renames and removes an outline's steps. */
public record Wiring(Outline outline) {
    /** Returns its name. {@code value} goes under the key of its kind. */
    public String add(StepKind kind, String stem, String value) {
        String name = Outline.unused(stem, outline.names());
        outline.openSection("steps").put(name, new LinkedHashMap<String, Object>(Map.of(kind.id(), value)));
        return name;
    }

    public String add(StepKind kind) {
        return add(kind, kind.id(), kind == StepKind.COMPARE ? "all" : "");
    }

    /** For a table or a named model, which gives the step its name. */
    public String addReference(StepKind kind, String reference) {
        return add(kind, reference.replaceFirst("@.*", "").replaceFirst(".*\\.", ""), reference);
    }

    /** The input that would take a step's output: the first that is free, or else the first of all. */
    public Optional<Port> portFor(String from, String to) {
        return outline.ports(to).stream()
                .filter(port -> port.accepts(outline.gives(from)))
                .min(Comparator.comparing(port -> !port.required()
                        || !Outline.list(outline.step(to).get(port.key())).isEmpty()));
    }

    /** With no port named, it takes the one that fits. */
    public void connect(String from, String to, @Nullable String key) {
        Port port = (key == null ? portFor(from, to) : port(to, key))
                .filter(found -> found.accepts(outline.gives(from)))
                .orElseThrow(() -> new RefusedException(tr(
                        "{0} cannot take the output of {1} there. Round ports carry rows, and square ones models.",
                        to, from)));
        if (outline.from(Set.of(to)).contains(from)) {
            throw new RefusedException(tr("{0} comes after {1}, so that would make a cycle.", from, to));
        }
        Map<String, Object> step = outline.step(to);
        step.put(
                port.key(),
                port.many()
                        ? Stream.concat(Outline.texts(step.get(port.key())).stream(), Stream.of(from))
                                .distinct()
                                .toList()
                        : from);
        step.replace(StepKind.SQL.id(), "", "SELECT *\nFROM \"" + from + "\"");
    }

    private Optional<Port> port(String step, String key) {
        return outline.ports(step).stream()
                .filter(port -> port.key().equals(key))
                .findFirst();
    }

    public void disconnect(Wire wire) {
        Map<String, Object> step = outline.step(wire.to());
        List<String> others = Outline.texts(step.get(wire.port())).stream()
                .filter(name -> !name.equals(wire.from()))
                .toList();
        if (!others.isEmpty()) {
            step.put(wire.port(), others);
        } else if (outline.kind(wire.to())
                .filter(kind -> kind.id().equals(wire.port()))
                .isPresent()) {
            step.put(wire.port(), "");
        } else {
            step.remove(wire.port());
        }
    }

    /** Gives a wire another beginning. A query names its inputs, and so changes too. */
    public void redirect(Wire wire, String from) {
        Map<String, Object> step = outline.step(wire.to());
        step.computeIfPresent(
                wire.port(),
                (key, value) -> value instanceof List<?> names
                        ? names.stream()
                                .map(name -> name.equals(wire.from()) ? from : name)
                                .toList()
                        : from);
        step.computeIfPresent(StepKind.SQL.id(), (key, query) -> withTableRenamed(query.toString(), wire.from(), from));
    }

    /** Only after FROM or JOIN, or before a dot: elsewhere the word may be a column. */
    private static String withTableRenamed(String query, String old, String name) {
        String table = "(?:\"" + Pattern.quote(old) + "\"|(?<![\\w.])" + Pattern.quote(old) + "(?![\\w(]))";
        return Pattern.compile(
                        "(?iU)(\\b(?:from|join)\\s+)" + table + "|()" + table + "(?=\\.)|'[^']*'|\"[^\"]*\"|--.*")
                .matcher(query)
                .replaceAll(piece -> Matcher.quoteReplacement(
                        piece.group(1) == null && piece.group(2) == null
                                ? piece.group()
                                : requireNonNullElse(piece.group(1), "") + '"' + name + '"'));
    }

    public void rename(String old, String name) {
        List<String> others =
                outline.names().stream().filter(other -> !other.equals(old)).toList();
        if (!name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_-]{0,99}")) {
            throw new RefusedException(tr("Use up to 100 letters, digits, _ and -."));
        } else if (others.stream().anyMatch(name::equalsIgnoreCase)) {
            throw new RefusedException(tr("Another step has this name."));
        }
        wiresFrom(old).forEach(wire -> redirect(wire, name));
        Outline.renameKey(outline.section("steps"), old, name);
        Outline.renameKey(outline.section("layout"), old, name);
    }

    public void remove(String name) {
        wiresFrom(name).forEach(this::disconnect);
        outline.section("steps").remove(name);
        outline.section("layout").remove(name);
        outline.document().remove("layout", Map.of());
    }

    public List<Wire> wiresFrom(String name) {
        return outline.wires().stream().filter(wire -> wire.from().equals(name)).toList();
    }

    /** Gives a step's method a name under {@code recipes}, unless it has one, so that others can use it. Returns the name. */
    public String shareRecipe(String name) {
        Map<String, Object> step = outline.step(name);
        String key = outline.kind(name).orElseThrow().id();
        Object written = step.getOrDefault(key, "");
        if (outline.section("recipes").containsKey(written)) {
            return written.toString();
        }
        Map<String, Object> recipe = Outline.mapping(written);
        recipe.putIfAbsent("algorithm", outline.algorithmOf(name));
        Map<String, Object> params = Outline.mapping(recipe.get("params"));
        params.putAll(Outline.mapping(step.remove("params")));
        if (!params.isEmpty()) {
            recipe.put("params", params);
        }
        String shared = Outline.unused("method", outline.section("recipes").keySet());
        outline.openSection("recipes").put(shared, recipe);
        step.put(key, shared);
        return shared;
    }
}
