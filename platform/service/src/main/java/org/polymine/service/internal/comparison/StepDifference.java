package org.polymine.service.internal.comparison;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.engine.mine.Mining;
import org.polymine.engine.table.Cells;
import org.polymine.service.comparison.Comparison;
import org.polymine.service.internal.result.OpenedResult;
import org.polymine.warehouse.store.Warehouse;

/** How one step's result differs between two runs. */
final class StepDifference {
    private static final int FIGURES_NAMED = 4;

    private final Map<String, PartDifference> parts = new LinkedHashMap<>();
    private final List<String> changes = new ArrayList<>();
    private final Comparison.StepOutput output;

    StepDifference(Warehouse warehouse, OpenedResult before, OpenedResult after) {
        List<String> earlierParts = before.partNames();
        after.result().parts().stream()
                .filter(part -> before.result().parts().stream()
                        .anyMatch(earlier -> earlier.name().equals(part.name()) && earlier.form() == part.form()))
                .forEach(part -> parts.put(part.name(), new PartDifference(warehouse, before, after, part)));
        this.output = new Comparison.StepOutput(
                after.info().id().step(),
                after.info().kind(),
                !Objects.equals(before.result().model(), after.result().model()),
                figures(before.result().summary(), after.result().summary()),
                parts.values().stream().map(PartDifference::summary).toList());

        List<String> figures = output.figures().stream()
                .filter(Comparison.Figure::differs)
                .map(StepDifference::describe)
                .toList();
        if (!figures.isEmpty()) {
            say(
                    "",
                    figures.size() <= FIGURES_NAMED
                            ? figures
                            : Stream.concat(
                                            figures.stream().limit(FIGURES_NAMED),
                                            Stream.of("and "
                                                    + Cells.count(figures.size() - FIGURES_NAMED, "further figure")))
                                    .toList());
        }
        parts.forEach((name, part) -> say(", " + name, part.phrases()));
        say(
                "",
                after.partNames().stream()
                        .filter(name -> !parts.containsKey(name))
                        .map(name -> "part '" + name + "' gained")
                        .toList());
        say(
                "",
                earlierParts.stream()
                        .filter(name -> !parts.containsKey(name))
                        .map(name -> "part '" + name + "' lost")
                        .toList());
        if (output.modelChanged() && changes.isEmpty()) {
            say("", List.of("the model differs"));
        }
    }

    private void say(String where, List<String> phrases) {
        if (!phrases.isEmpty()) {
            changes.add(output.step() + where + ": " + String.join(", ", phrases) + ".");
        }
    }

    private static List<Comparison.Figure> figures(Map<String, Number> before, Map<String, Number> after) {
        return Stream.concat(after.keySet().stream(), before.keySet().stream())
                .distinct()
                .filter(name -> !name.equals(Mining.COMPUTE_SECONDS))
                .map(name -> new Comparison.Figure(name, real(before.get(name)), real(after.get(name))))
                .toList();
    }

    private static @Nullable Double real(@Nullable Number figure) {
        return figure == null ? null : figure.doubleValue();
    }

    /** In full where rounding would hide the change. */
    private static String describe(Comparison.Figure figure) {
        Function<Double, String> spelling =
                spelled(figure.before(), Cells::brief).equals(spelled(figure.after(), Cells::brief))
                        ? Cells::number
                        : Cells::brief;
        return figure.name() + " from " + spelled(figure.before(), spelling) + " to "
                + spelled(figure.after(), spelling);
    }

    private static String spelled(@Nullable Double value, Function<Double, String> spelling) {
        return value == null ? "none" : spelling.apply(value);
    }

    Comparison.StepOutput output() {
        return output;
    }

    /** Empty where the results are equal. */
    List<String> changes() {
        return changes;
    }

    Optional<PartDifference> part(String name) {
        return Optional.ofNullable(parts.get(name));
    }
}
