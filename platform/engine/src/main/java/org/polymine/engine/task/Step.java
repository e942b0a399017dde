package org.polymine.engine.task;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Role;
import org.polymine.engine.evaluate.Validation;
import org.polymine.engine.method.Recipe;

/** One node of a task's graph. */
public sealed interface Step {
    String name();

    /** The key that makes a step of this kind in YAML. */
    String kind();

    /** What it acts on: a table or file, an algorithm, or the step whose model it applies. */
    String subject();

    /** The steps whose output it takes. */
    List<String> needs();

    /** Whether it finds something to keep and show, and does not just move rows. */
    default boolean hasResult() {
        return !(this instanceof Source || this instanceof Publish);
    }

    /** The recipe that it fits. */
    default Optional<Recipe> fits() {
        return Optional.empty();
    }

    /**
     * Reads a table, as {@code NAME} or {@code NAME@VERSION}, or a file.
     *
     * @param read how to read a file
     */
    record Source(String name, String subject, Map<String, String> read, Map<String, Role> roles) implements Step {
        @Override
        public String kind() {
            return "source";
        }

        @Override
        public List<String> needs() {
            return List.of();
        }
    }

    record Mine(String name, Recipe recipe, String data, Map<String, Role> roles) implements Step {
        @Override
        public String kind() {
            return "mine";
        }

        @Override
        public String subject() {
            return recipe.algorithm();
        }

        @Override
        public List<String> needs() {
            return List.of(data);
        }

        @Override
        public Optional<Recipe> fits() {
            return Optional.of(recipe);
        }
    }

    record Evaluate(String name, Recipe recipe, String data, Map<String, Role> roles, Validation validation)
            implements Step {
        @Override
        public String kind() {
            return "evaluate";
        }

        @Override
        public String subject() {
            return recipe.algorithm();
        }

        @Override
        public List<String> needs() {
            return validation instanceof Validation.TestData test ? List.of(data, test.name()) : List.of(data);
        }

        @Override
        public Optional<Recipe> fits() {
            return Optional.of(recipe);
        }
    }

    record Apply(String name, String model, String data) implements Step {
        @Override
        public String kind() {
            return "apply";
        }

        @Override
        public String subject() {
            return model;
        }

        @Override
        public List<String> needs() {
            return List.of(model, data);
        }
    }

    /**
     * Makes a new version of a table from another step's output.
     *
     * @param part null for that step's main part
     */
    record Publish(String name, String from, @Nullable String part, String table) implements Step {
        @Override
        public String kind() {
            return "publish";
        }

        @Override
        public String subject() {
            return table;
        }

        @Override
        public List<String> needs() {
            return List.of(from);
        }
    }
}
