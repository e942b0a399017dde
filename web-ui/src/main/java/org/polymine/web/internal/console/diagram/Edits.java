package org.polymine.web.internal.console.diagram;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.polymine.web.internal.console.diagram.Layout.Point;
import org.polymine.web.internal.console.draft.Outline;
import org.polymine.web.internal.console.draft.StepKind;
import org.polymine.web.internal.console.draft.Wire;
import org.polymine.web.internal.console.draft.Wiring;

/** The changes that a diagram makes to an outline. Each that adds steps returns their names. */
record Edits(Outline outline) {
    private static final int PASTE_OFFSET = 40;

    /** Writes down where the steps stand, so that a change of the graph makes none jump. */
    private void pin() {
        Layout layout = new Layout(outline);
        layout.store(layout.places());
    }

    void move(Map<String, Point> places) {
        pin();
        new Layout(outline).store(places);
    }

    List<String> add(Command command) {
        Layout layout = new Layout(outline);
        if (command.at() != null) {
            pin();
        }
        Wiring wiring = new Wiring(outline);
        String[] entry = requireNonNull(command.entry()).split(":", 2);
        StepKind kind = StepKind.valueOf(entry[0].toUpperCase(Locale.ROOT));
        String name = entry.length == 1 ? wiring.add(kind) : wiring.addReference(kind, entry[1]);
        Wire wire = command.wire();
        String after = wire == null ? command.target() : wire.from();
        if (after != null && outline.has(after)) {
            attach(name, after);
        }
        if (wire != null && !outline.wiresInto(name).isEmpty() && outline.gives(name) == outline.gives(wire.from())) {
            wiring.redirect(wire, name);
        }
        if (command.at() != null) {
            layout.store(Map.of(name, command.at()));
        }
        if (!layout.isAutomatic()) {
            pin();
        }
        return List.of(name);
    }

    /** An evaluation that is put on a step that mines measures that very recipe, on the same rows. */
    private void attach(String name, String after) {
        Wiring wiring = new Wiring(outline);
        if (outline.kind(name).equals(Optional.of(StepKind.EVALUATE))
                && outline.kind(after).equals(Optional.of(StepKind.MINE))
                && !outline.algorithmOf(after).isEmpty()) {
            outline.step(name).put(StepKind.EVALUATE.id(), wiring.shareRecipe(after));
            for (String key : List.of("data", "params", "roles", "positive", "costs", "cutoff")) {
                Optional.ofNullable(outline.step(after).get(key))
                        .ifPresent(value -> outline.step(name).put(key, Outline.copy(value)));
            }
        } else if (wiring.portFor(after, name).isPresent()) {
            wiring.connect(after, name, null);
        }
    }

    void connect(Command command) {
        Wiring wiring = new Wiring(outline);
        String from = command.steps().get(0);
        Wire old = command.wire();
        if (old != null
                && old.to().equals(command.target())
                && old.port().equals(requireNonNullElse(command.port(), old.port()))) {
            return;
        }
        pin();
        Optional.ofNullable(old).ifPresent(wiring::disconnect);
        wiring.connect(from, requireNonNull(command.target()), command.port());
    }

    void delete(Command command) {
        Wiring wiring = new Wiring(outline);
        if (command.wire() != null || !command.steps().isEmpty()) {
            pin();
        }
        Optional.ofNullable(command.wire()).ifPresent(wiring::disconnect);
        command.steps().forEach(wiring::remove);
    }

    /** Some steps, with their places and with the recipes and parameters that they use. */
    Outline copy(List<String> names) {
        Outline clip = new Outline(new LinkedHashMap<>());
        outline.names().stream().filter(names::contains).forEach(name -> {
            clip.openSection("steps").put(name, outline.step(name));
            clip.openSection("recipes").putAll(outline.recipesOf(name));
        });
        String written = clip.document().toString();
        outline.section("parameters").forEach((name, keys) -> {
            if (written.contains("$" + name) || written.contains("${" + name + "}")) {
                clip.openSection("parameters").put(name, keys);
            }
        });
        new Layout(clip).store(new Layout(outline).places());
        return new Outline(Outline.mapping(Outline.copy(clip.document())));
    }

    /** The copies stay connected to each other, and to any other input that this task has. */
    List<String> paste(Outline copied) {
        Outline clip = new Outline(Outline.mapping(Outline.copy(copied.document())));
        Set<String> taken = new HashSet<>(outline.names());
        taken.addAll(clip.names());
        for (String name : clip.names()) {
            if (outline.names().stream().anyMatch(name::equalsIgnoreCase)) {
                String free = Outline.unused(name.replaceFirst("(?<=[^0-9])[0-9]{1,2}$", ""), taken);
                taken.add(free);
                new Wiring(clip).rename(name, free);
            }
        }
        renameClashingRecipes(clip);
        for (String section : List.of("parameters", "recipes")) {
            clip.section(section)
                    .forEach((name, keys) -> outline.openSection(section).putIfAbsent(name, keys));
        }
        Layout layout = new Layout(outline);
        Collection<Point> others = layout.places().values();
        Map<String, Point> places = new Layout(clip).places();
        boolean automatic = layout.isAutomatic();
        outline.openSection("steps").putAll(clip.section("steps"));
        while (places.values().stream().anyMatch(place -> others.stream().anyMatch(place::crowds))) {
            places.replaceAll((name, place) -> place.plus(0, PASTE_OFFSET));
        }
        if (!automatic) {
            layout.store(places);
        }
        return clip.names();
    }

    /** A step from another task must not take up this one's recipe of the same name. */
    private void renameClashingRecipes(Outline clip) {
        Map<String, Object> recipes = clip.section("recipes");
        Set<String> taken = new HashSet<>(outline.section("recipes").keySet());
        taken.addAll(recipes.keySet());
        for (String name : List.copyOf(recipes.keySet())) {
            Object own = outline.section("recipes").get(name);
            if (own != null && !own.equals(recipes.get(name))) {
                String free = Outline.unused(name, taken);
                taken.add(free);
                Outline.renameKey(recipes, name, free);
                Stream.concat(recipes.values().stream(), clip.section("steps").values().stream())
                        .forEach(user -> renameRecipeIn(user, name, free));
            }
        }
    }

    private static Object renameRecipeIn(Object value, String old, String name) {
        if (value instanceof List<?> recipes) {
            return recipes.stream()
                    .map(recipe -> renameRecipeIn(recipe, old, name))
                    .toList();
        }
        for (String key : List.of("mine", "evaluate", "compare", "prepare")) {
            Outline.mapping(value).computeIfPresent(key, (same, inner) -> renameRecipeIn(inner, old, name));
        }
        return value.equals(old) ? name : value;
    }
}
