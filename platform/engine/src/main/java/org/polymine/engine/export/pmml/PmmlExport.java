package org.polymine.engine.export.pmml;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Clusters;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Predictive;
import org.polymine.engine.export.formula.Columns;
import org.polymine.engine.export.formula.Ending;
import org.polymine.engine.export.formula.Exportable;
import org.polymine.engine.export.formula.Formula;
import org.polymine.engine.export.formula.Formulas;
import org.polymine.engine.export.formula.Sheet;
import org.polymine.engine.score.Pipeline;
import org.polymine.engine.score.Predictions;
import org.polymine.engine.table.Cells;

/** Writes a model as a PMML 4.4 document, whose output fields are the columns that {@code apply} adds. */
public final class PmmlExport {
    private PmmlExport() {}

    public static String write(Pipeline model, String algorithm) {
        Exportable.require(model, algorithm, "PMML");
        Sheet sheet = new Sheet();
        List<Field> fields = Stream.concat(model.inputs().stream(), model.predictive().map(Predictive::target).stream())
                .toList();
        fields.forEach(field -> sheet.reserve(field.name()));
        Map<String, Formula.Ref> inputs = new HashMap<>();
        for (Field input : model.inputs()) {
            Formula.Ref field = new Formula.Ref(input.name());
            inputs.put(
                    input.name(),
                    input.type() == FieldType.TIMESTAMP
                            ? sheet.number(input.name() + "_micros", Formula.ifKnown(field, Formula.times(1e6, field)))
                            : field);
        }
        Columns columns = new Columns(inputs).guarded(model.inputs(), sheet).prepared(model, sheet);
        List<Sheet.Cell> preparation = sheet.take();
        Frames frames = new Frames(sheet, model.inputs());
        return root("A model of " + algorithm)
                .add(new Tag("DataDictionary").add(fields.stream().map(PmmlExport::dataField)))
                .add(
                        preparation.isEmpty()
                                ? Stream.empty()
                                : Stream.of(new Tag("TransformationDictionary")
                                        .add(preparation.stream().map(Expressions::field))))
                .add(
                        model.last() instanceof Predictive predictive
                                ? predictor(predictive, Ending.of(model), sheet, frames, columns)
                                : clusters((Clusters) model.last(), sheet, frames, columns))
                .document();
    }

    static Tag root(String description) {
        return new Tag("PMML", "xmlns", "http://www.dmg.org/PMML-4_4", "version", "4.4")
                .add(new Tag("Header", "description", description).add(new Tag("Application", "name", "Polymine")));
    }

    private static Tag dataField(Field field) {
        String type = switch (field.type()) {
            case NUMERIC, WHOLE -> "double";
            case DATE -> "dateDaysSince[1970]";
            case TIMESTAMP -> "dateTimeSecondsSince[1970]";
            case NOMINAL, TEXT, ITEMS -> "string";
        };
        return new Tag(
                        "DataField",
                        "name",
                        field.name(),
                        "optype",
                        field.type().isQuantity() ? "continuous" : "categorical",
                        "dataType",
                        type)
                .add(Expressions.values(field.labels()));
    }

    private static Tag predictor(Predictive model, Ending ending, Sheet sheet, Frames frames, Columns columns) {
        String prediction = sheet.reserve("prediction");
        List<Formula.Ref> outputs = model.predictsClasses()
                ? model.target().labels().stream()
                        .map(label -> new Formula.Ref(sheet.reserve(
                                Predictions.probabilityField(label).name())))
                        .toList()
                : List.of(new Formula.Ref(prediction));
        List<Tag> chain =
                new Chain(sheet, frames, columns, List.of()).of(model, new Frames.Results(outputs, prediction, ending));
        return chain.size() == 1
                ? chain.get(0)
                : new Tag("MiningModel", "functionName", Frames.function(model))
                        .add(frames.schema(model.target()))
                        .add(Frames.segments("modelChain", chain.stream()));
    }

    private static Tag clusters(Clusters model, Sheet sheet, Frames frames, Columns columns) {
        Tag tag = new Tag(
                        "ClusteringModel",
                        "functionName",
                        "clustering",
                        "modelClass",
                        "centerBased",
                        "numberOfClusters",
                        model.clusters().size())
                .add(frames.schema(null))
                .add(new Tag("Output")
                        .add(new Tag(
                                "OutputField",
                                "name",
                                sheet.reserve("cluster"),
                                "optype",
                                "categorical",
                                "dataType",
                                "string",
                                "feature",
                                "predictedValue")));
        List<Formula.Ref> point = new Formulas(sheet, columns).point(model);
        return frames.withCells(tag)
                .add(new Tag("ComparisonMeasure", "kind", "distance").add(new Tag("squaredEuclidean")))
                .add(IntStream.range(0, point.size())
                        .mapToObj(axis -> new Tag(
                                "ClusteringField",
                                "field",
                                point.get(axis).name(),
                                "fieldWeight",
                                Math.pow(model.axes().get(axis).scale(), -2))))
                .add(IntStream.range(0, model.clusters().size())
                        .mapToObj(index -> new Tag(
                                        "Cluster",
                                        "id",
                                        index + 1,
                                        "size",
                                        model.clusters().get(index).size())
                                .add(new Tag("Array", "type", "real", "n", point.size())
                                        .text(model.clusters().get(index).centre().stream()
                                                .map(Cells::number)
                                                .collect(joining(" "))))));
    }
}
