package org.polymine.engine.export.pmml;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.Predictive;
import org.polymine.engine.export.formula.Ending;
import org.polymine.engine.export.formula.Formula;
import org.polymine.engine.export.formula.Sheet;

/** What every model element begins with: the fields that it reads and gives, and those that it derives for itself. */
final class Frames {
    private final Sheet sheet;
    private final List<Field> inputs;
    private final List<String> chained = new ArrayList<>();

    /**
     * The fields that a model gives.
     *
     * @param prediction null where only its outputs are read, by a later model of a chain
     */
    record Results(List<Formula.Ref> outputs, @Nullable String prediction, Ending ending) {}

    Frames(Sheet sheet, List<Field> inputs) {
        this.sheet = sheet;
        this.inputs = inputs;
    }

    /** For a model within a chain. */
    Results inner(Predictive model, String name) {
        return new Results(
                IntStream.rangeClosed(1, model.outputs())
                        .mapToObj(output -> new Formula.Ref(sheet.reserve(name + "_output" + output)))
                        .toList(),
                null,
                Ending.none(model));
    }

    /** Later models of the chain may read these. */
    void chain(List<Formula.Ref> outputs) {
        outputs.forEach(output -> chained.add(output.name()));
    }

    Tag schema(@Nullable Field target) {
        return new Tag("MiningSchema")
                .add(inputs.stream()
                        .map(input ->
                                new Tag("MiningField", "name", input.name(), "invalidValueTreatment", "asMissing")))
                .add(Stream.ofNullable(target)
                        .map(field -> new Tag("MiningField", "name", field.name(), "usageType", "target")));
    }

    /** A model's element with its head. It takes the cells that are on the sheet as its own. */
    Tag open(String element, Predictive model, Results results, List<Formula.Ref> reads, Object... attributes) {
        Set<Formula.Ref> read = new LinkedHashSet<>(reads);
        Tag tag = new Tag(
                        element,
                        Stream.concat(Stream.of("functionName", function(model)), Stream.of(attributes))
                                .toArray())
                .add(schema(model.target())
                        .add(read.stream()
                                .filter(field -> chained.contains(field.name()))
                                .map(field -> new Tag("MiningField", "name", field.name()))))
                .add(output(model, results));
        return withCells(tag);
    }

    Tag withCells(Tag model) {
        List<Sheet.Cell> cells = sheet.take();
        return cells.isEmpty()
                ? model
                : model.add(new Tag("LocalTransformations").add(cells.stream().map(Expressions::field)));
    }

    static String function(Predictive model) {
        return model.predictsClasses() ? "classification" : "regression";
    }

    private static Tag output(Predictive model, Results results) {
        Tag output = new Tag("Output");
        if (!model.predictsClasses()) {
            return output.add(number(results.outputs().get(0).name(), results.prediction() != null));
        }
        List<String> classes = model.target().labels();
        for (int label = 0; label < classes.size(); label++) {
            output.add(new Tag(
                    "OutputField",
                    "name",
                    results.outputs().get(label).name(),
                    "optype",
                    "continuous",
                    "dataType",
                    "double",
                    "feature",
                    "probability",
                    "value",
                    classes.get(label),
                    "isFinalResult",
                    results.prediction() != null));
        }
        String prediction = results.prediction();
        if (prediction != null) {
            boolean decided = results.ending().decision() != null;
            output.add(new Tag(
                            "OutputField",
                            "name",
                            prediction,
                            "optype",
                            "categorical",
                            "dataType",
                            "string",
                            "feature",
                            decided ? "transformedValue" : "predictedValue")
                    .add(
                            decided
                                    ? Stream.of(Expressions.of(results.ending().choice(classes, results.outputs())))
                                    : Stream.empty()));
        }
        return output;
    }

    static Tag number(String name, boolean isFinal) {
        return new Tag(
                "OutputField",
                "name",
                name,
                "optype",
                "continuous",
                "dataType",
                "double",
                "feature",
                "predictedValue",
                "isFinalResult",
                isFinal);
    }

    static Tag segments(String method, Stream<Tag> models) {
        return new Tag("Segmentation", "multipleModelMethod", method)
                .add(models.map(model -> new Tag("Segment").add(Nodes.always()).add(model)));
    }
}
