package org.polymine.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.polymine.api.Algorithm;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Forest;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.Tree;
import org.polymine.benchmarks.Case.Answer;
import org.polymine.benchmarks.Case.Entrant;
import org.polymine.engine.score.Predictions;
import org.polymine.engine.score.Scorer;
import smile.classification.DataFrameClassifier;
import smile.data.DataFrame;
import smile.data.formula.Formula;
import smile.data.measure.NominalScale;
import smile.data.type.DataTypes;
import smile.data.type.StructField;
import smile.data.vector.BaseVector;
import smile.data.vector.DoubleVector;
import smile.data.vector.IntVector;
import weka.classifiers.Classifier;
import weka.classifiers.Evaluation;
import weka.core.Attribute;
import weka.core.Instances;

/** Has each Java program train a classifier on one file, and answer with its training accuracy. */
final class Classifiers {
    private final String file;

    /** Takes a path in the data folder. */
    Classifiers(String file) {
        this.file = file;
    }

    Entrant polymine(Algorithm<?> algorithm, Map<String, String> params) {
        return new Entrant(Case.POLYMINE, 0, data -> {
            Table table = table(DataFiles.table(data.resolve(file)));
            Column.Nominal actual =
                    table.nominal(table.schema().target().orElseThrow().name());
            return Product.work(algorithm, params, table, (fit, context) -> {
                Predictions predictions = new Scorer(
                                Objects.requireNonNull(fit.model()),
                                algorithm.descriptor().id(),
                                id -> algorithm,
                                context)
                        .predict(table);
                return answer(size(fit.result()), table.rows(), row -> predictions.predicted(row) == actual.code(row));
            });
        });
    }

    /** Smile needs a gap to be a category of its own. */
    Entrant smile(double tolerance, BiFunction<Formula, DataFrame, DataFrameClassifier> fit) {
        return new Entrant(Case.SMILE, tolerance, data -> {
            Instances rows = DataFiles.table(data.resolve(file));
            BaseVector<?, ?, ?>[] columns = new BaseVector<?, ?, ?>[rows.numAttributes()];
            Arrays.setAll(columns, index -> smileColumn(rows.attribute(index), rows.attributeToDoubleArray(index)));
            DataFrame frame = DataFrame.of(columns);
            return () -> {
                DataFrameClassifier model =
                        fit.apply(Formula.lhs(rows.classAttribute().name()), frame);
                return () -> {
                    int[] predicted = model.predict(frame);
                    return answer(
                            "",
                            rows.size(),
                            row -> predicted[row] == rows.get(row).classValue());
                };
            };
        });
    }

    Entrant weka(double tolerance, Supplier<Classifier> untrained) {
        return new Entrant(Case.WEKA, tolerance, data -> {
            Instances rows = DataFiles.table(data.resolve(file));
            return () -> {
                Classifier model = untrained.get();
                model.buildClassifier(rows);
                return () -> {
                    double[] predicted = new Evaluation(rows).evaluateModel(model, rows);
                    return answer(
                            "",
                            rows.size(),
                            row -> predicted[row] == rows.get(row).classValue());
                };
            };
        });
    }

    Entrant python(String program, double tolerance, String learner) {
        return new Entrant(program, tolerance, Python.trees(file, learner));
    }

    private static Answer answer(String size, int rows, IntPredicate right) {
        double accuracy = (double) IntStream.range(0, rows).filter(right).count() / rows;
        return new Answer(accuracy, String.format(Locale.ROOT, "%s%.2f%% right", size, 100 * accuracy));
    }

    private static String size(Result result) {
        long leaves = result.find(Tree.class)
                .map(tree -> tree.nodes().stream()
                        .filter(node -> node.split() == null)
                        .count())
                .orElseGet(() -> result.find(Forest.class).orElseThrow().trees().stream()
                        .mapToLong(tree -> (tree.size() + 1) / 2)
                        .sum());
        return String.format(Locale.ROOT, "%,d leaves, ", leaves);
    }

    private static Table table(Instances rows) {
        List<Field> fields = new ArrayList<>();
        List<Column> columns = new ArrayList<>();
        for (int index = 0; index < rows.numAttributes(); index++) {
            Attribute attribute = rows.attribute(index);
            double[] values = rows.attributeToDoubleArray(index);
            Role role = index == rows.classIndex() ? Role.TARGET : Role.INPUT;
            FieldType type = attribute.isNominal() ? FieldType.NOMINAL : FieldType.NUMERIC;
            fields.add(new Field(attribute.name(), type, role, labels(attribute)));
            columns.add(
                    attribute.isNominal()
                            ? new Column.Nominal(codes(values, Column.Nominal.MISSING))
                            : new Column.Numeric(values));
        }
        return new Table(new Schema(fields), columns);
    }

    private static BaseVector<?, ?, ?> smileColumn(Attribute attribute, double[] values) {
        if (!attribute.isNominal()) {
            return DoubleVector.of(attribute.name(), values);
        }
        List<String> labels = new ArrayList<>(labels(attribute));
        if (Arrays.stream(values).anyMatch(Double::isNaN)) {
            labels.add("?");
        }
        StructField field = new StructField(attribute.name(), DataTypes.IntegerType, new NominalScale(labels));
        return IntVector.of(field, codes(values, attribute.numValues()));
    }

    private static List<String> labels(Attribute attribute) {
        return IntStream.range(0, attribute.numValues())
                .mapToObj(attribute::value)
                .toList();
    }

    private static int[] codes(double[] values, int missing) {
        return Arrays.stream(values)
                .mapToInt(value -> Double.isNaN(value) ? missing : (int) value)
                .toArray();
    }
}
