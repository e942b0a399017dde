package org.polymine.web.internal.console.step;

import static java.util.stream.Collectors.joining;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.RefusedException;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.draft.Outline;
import org.polymine.web.internal.console.draft.StepKind;
import org.polymine.web.internal.console.page.Markup;

/** The fields of a recipe, wherever it is written: as a method's id, in place, or under a name that steps share. */
record RecipeForms(Access access, Stock stock, Outline outline, Choices columns, Runnable changed) {
    private static final String ALGORITHM = "algorithm";
    private static final String PARAMS = "params";
    private static final String PREPARE = "prepare";

    /** What a recipe is wanted for. */
    enum Use {
        ANY,
        PREDICTING,
        PREPARING;

        boolean suits(Descriptor method) {
            return switch (this) {
                case ANY -> true;
                case PREDICTING -> method.function().predicts();
                case PREPARING -> method.function() == MiningFunction.PREPARATION;
            };
        }
    }

    /** The list of methods, and the chosen one's parameters and preparation. */
    record Parts(Component method, Component details) {}

    /** For a step that mines or evaluates, which may have parameters of its own. {@code picked} follows a new method. */
    Parts ofStep(Bound step, String key, Use use, Runnable picked) {
        return new Slot(step, key, use, Place.STEP, picked).parts();
    }

    Component named(String name) {
        return new Slot(recipes(), name, Use.ANY, Place.NAMED, () -> {}).form();
    }

    private Bound recipes() {
        return new Bound(outline.section("recipes"), changed);
    }

    Component preparation(Bound owner) {
        return list(Outline.list(owner.values().get(PREPARE)), Use.PREPARING, stages -> owner.set(PREPARE, stages))
                .apply(tr("Preparation"), tr("Fitted in this order, afresh in each fold, and kept with the model."));
    }

    Component entrants(Bound step) {
        String key = StepKind.COMPARE.id();
        List<?> entrants = step.textOf(key).equalsIgnoreCase("all")
                ? List.of()
                : Outline.list(step.values().get(key));
        return list(entrants, Use.PREDICTING, chosen -> step.set(key, chosen.isEmpty() ? "all" : chosen))
                .apply(tr("Methods"), tr("With none named, every installed method that fits takes part."));
    }

    private BiFunction<String, String, Component> list(List<?> recipes, Use use, Consumer<List<?>> store) {
        Rows rows = new Rows(
                recipes.stream()
                        .map(recipe -> Map.<String, Object>of("recipe", recipe))
                        .toList(),
                filled -> store.accept(
                        filled.stream().flatMap(row -> row.values().stream()).toList()));
        return (title, help) -> rows.optional(
                title,
                help,
                use == Use.PREPARING ? tr("Add a preparation") : tr("Add a method"),
                row -> List.of(new Slot(row, "recipe", use, Place.LIST, () -> {}).form()));
    }

    private enum Place {
        STEP,
        LIST,
        /** Under {@code recipes}, where a text is always a method's id. */
        NAMED
    }

    /** A key that holds one recipe. */
    private final class Slot {
        private final Bound owner;
        private final String key;
        private final Use use;
        private final Place place;
        private final Runnable picked;
        private final Div details = Markup.div("stack wide");

        Slot(Bound owner, String key, Use use, Place place, Runnable picked) {
            this.owner = owner;
            this.key = key;
            this.use = use;
            this.place = place;
            this.picked = picked;
        }

        Component form() {
            Parts parts = parts();
            return Markup.div("form wide", parts.method(), parts.details());
        }

        Parts parts() {
            List<String> offered = Stream.concat(
                            outline.section("recipes").keySet().stream().filter(this::isName),
                            stock.methods().stream().filter(use::suits).map(Descriptor::id))
                    .distinct()
                    .toList();
            ComboBox<String> method = Bound.list(tr("Method"), Choices.of(offered), chosen(), this::choose);
            method.setClearButtonVisible(false);
            method.setItemLabelGenerator(choice -> isName(choice)
                    ? tr("Recipe {0}", choice)
                    : stock.method(choice)
                            .filter(known -> known.id().equals(choice))
                            .map(Descriptor::title)
                            .orElse(choice));
            showDetails();
            return new Parts(method, details);
        }

        private boolean isName(Object text) {
            return place != Place.NAMED && outline.section("recipes").containsKey(text);
        }

        private Object written() {
            return owner.values().getOrDefault(key, "");
        }

        private String chosen() {
            return written() instanceof String text ? text : recipe().textOf(ALGORITHM);
        }

        /** A bare id stays one for as long as nothing is added to it. */
        private Bound recipe() {
            boolean bare = written() instanceof String;
            Map<String, Object> recipe =
                    bare ? new LinkedHashMap<>(Map.of(ALGORITHM, written())) : Outline.mapping(written());
            return new Bound(recipe, () -> owner.set(key, bare && recipe.size() == 1 ? recipe.get(ALGORITHM) : recipe));
        }

        /** The preparation stays, and so do the parameters that the new method has too. */
        private void choose(String choice) {
            if (choice.isEmpty()) {
                return;
            }
            if (isName(choice) || isName(written())) {
                owner.set(key, choice);
            } else {
                Bound recipe = recipe();
                recipe.set(ALGORITHM, choice);
                plugin(choice).ifPresent(plugin -> ParameterFields.keepKnown(recipe, plugin));
            }
            if (place == Place.STEP && !isName(choice)) {
                plugin(choice).ifPresent(plugin -> ParameterFields.keepKnown(owner, plugin));
            }
            showDetails();
            picked.run();
        }

        private void showDetails() {
            details.removeAll();
            if (isName(written())) {
                showShared(chosen());
            } else if (!chosen().isEmpty()) {
                showOwn(recipe());
            }
        }

        private void showShared(String name) {
            String users = outline.names().stream()
                    .filter(step -> outline.recipesOf(step).containsKey(name))
                    .collect(joining(", "));
            // A preparation has none of its own, so a recipe that names itself cannot nest without end.
            Use inner = use == Use.PREPARING ? use : Use.ANY;
            details.add(Markup.div(
                    "stack form-row shared",
                    Markup.hint(tr("A change here holds for every step that uses this recipe: {0}.", users)),
                    new Slot(recipes(), name, inner, Place.NAMED, picked).form()));
            showOverrides();
        }

        private void showOwn(Bound recipe) {
            boolean onStep = place == Place.STEP && !recipe.values().containsKey(PARAMS);
            Optional<PluginInfo> plugin = plugin(chosen());
            Component parameters = ParameterFields.of(onStep ? owner : recipe, plugin, columns);
            plugin.ifPresent(known -> details.add(Markup.hint(known.descriptor().summary())));
            details.add(place == Place.LIST ? new Details(tr("Parameters"), parameters) : parameters);
            if (use != Use.PREPARING) {
                details.add(preparation(recipe));
            }
            if (!onStep) {
                showOverrides();
            }
        }

        private void showOverrides() {
            if (place == Place.STEP) {
                Details overrides = new Details(tr("Parameters for this step only"), ParameterFields.byName(owner));
                overrides.setOpened(owner.values().containsKey(PARAMS));
                details.add(overrides);
            }
        }
    }

    private Optional<PluginInfo> plugin(String reference) {
        try {
            return Optional.of(access.plugins().get(access.caller(), reference));
        } catch (RefusedException missing) {
            return Optional.empty();
        }
    }
}
