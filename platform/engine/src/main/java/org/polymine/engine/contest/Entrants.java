package org.polymine.engine.contest;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.polymine.api.Capability;
import org.polymine.api.Descriptor;
import org.polymine.api.RefusedException;
import org.polymine.engine.evaluate.Evaluation;
import org.polymine.engine.method.MethodInfo;
import org.polymine.engine.method.Methods;
import org.polymine.engine.method.Recipe;
import org.polymine.engine.mine.Learner;

/** Settles who takes part in a contest, from descriptors alone. */
public final class Entrants {
    private static final String IMPUTE = "impute";

    private Entrants() {}

    /**
     * Their parameters stay as they were given, so that the contest can search the others.
     *
     * @param named empty for every installed method that predicts
     * @param prepare fitted before each of them
     */
    public static List<Recipe> of(
            List<Recipe> named,
            List<Recipe> prepare,
            List<Descriptor> installed,
            Function<String, MethodInfo> catalog) {
        boolean canImpute = installed.stream().anyMatch(method -> method.id().equals(IMPUTE));
        List<Recipe> entrants = new ArrayList<>();
        named.forEach(recipe -> entrants.add(entrant(recipe, prepare, canImpute, catalog)));
        for (Recipe stage : prepare) {
            check(stage, catalog);
        }
        for (Descriptor method : named.isEmpty() ? installed : List.<Descriptor>of()) {
            try {
                if (method.function().predicts()) {
                    entrants.add(entrant(new Recipe(method.id(), Map.of(), List.of()), prepare, canImpute, catalog));
                }
            } catch (RefusedException lacksItsBase) {
                // It is left to say so on the leaderboard.
                entrants.add(new Recipe(method.id(), Map.of(), List.of()));
            }
        }
        if (entrants.isEmpty()) {
            throw new RefusedException("No method that predicts is installed.");
        }
        return List.copyOf(entrants);
    }

    private static Recipe entrant(
            Recipe recipe, List<Recipe> shared, boolean canImpute, Function<String, MethodInfo> catalog) {
        MethodInfo method = catalog.apply(recipe.algorithm());
        Evaluation.requirePredictor(method.descriptor());
        List<Recipe> prepare = new ArrayList<>(shared);
        prepare.addAll(recipe.prepare());
        if (canImpute && !method.descriptor().can(Capability.MISSING_VALUES)) {
            prepare.add(new Recipe(IMPUTE, Map.of(), List.of()));
        }
        prepare.forEach(stage -> check(stage, catalog));
        return new Recipe(recipe.algorithm(), recipe.params(), prepare, Methods.used(method, recipe.params(), catalog));
    }

    private static void check(Recipe stage, Function<String, MethodInfo> catalog) {
        MethodInfo method = catalog.apply(stage.algorithm());
        Learner.requirePreparation(method.descriptor());
        method.resolve(stage.params());
    }
}
