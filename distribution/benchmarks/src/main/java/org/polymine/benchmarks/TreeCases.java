package org.polymine.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.Tree;
import org.polymine.benchmarks.Case.Answer;
import org.polymine.benchmarks.Case.Entrant;
import org.polymine.benchmarks.Case.Work;
import org.polymine.engine.score.Predictions;
import org.polymine.engine.score.Scorer;
import org.polymine.plugin.c45.C45;
import smile.classification.DecisionTree;
import smile.data.DataFrame;
import smile.data.formula.Formula;
import smile.data.measure.NominalScale;
import smile.data.type.DataTypes;
import smile.data.type.StructField;
import smile.data.vector.BaseVector;
import smile.data.vector.DoubleVector;
import smile.data.vector.IntVector;
import weka.classifiers.Evaluation;
import weka.classifiers.trees.J48;
import weka.core.Attribute;
import weka.core.Instances;

/**
 * One tree with each program's defaults, checked by its training accuracy. Weka's J48 is the same method, and must
 * agree closely. Smile's is an unpruned CART with larger leaves, and needs a gap to be a category of its own.
 */
final class TreeCases {
    private TreeCases() {}

    static Case of(String name, String file) {
        return new Case(
                "tree-" + name,
                List.of(
                        new Entrant(Case.POLYMINE, 0, data -> polymine(DataFiles.table(data.resolve(file)))),
                        new Entrant(Case.SMILE, 0.07, data -> smile(DataFiles.table(data.resolve(file)))),
                        new Entrant(Case.WEKA, 0.001, data -> weka(DataFiles.table(data.resolve(file))))));
    }

    private static Answer answer(int leaves, double accuracy) {
        return new Answer(accuracy, String.format(Locale.ROOT, "%,d leaves, %.2f%% right", leaves, 100 * accuracy));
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

    private static Work polymine(Instances rows) {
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
        Table table = new Table(new Schema(fields), columns);
        Column.Nominal actual = table.nominal(rows.classAttribute().name());
        return Product.work(new C45(), Map.of(), table, (fit, context) -> {
            Predictions predictions = new Scorer(Objects.requireNonNull(fit.model()), C45::new, context).predict(table);
            long right = IntStream.range(0, table.rows())
                    .filter(row -> predictions.predicted(row) == actual.code(row))
                    .count();
            long leaves = fit.result().find(Tree.class).orElseThrow().nodes().stream()
                    .filter(node -> node.split() == null)
                    .count();
            return answer((int) leaves, (double) right / table.rows());
        });
    }

    private static Work smile(Instances rows) {
        BaseVector<?, ?, ?>[] columns = new BaseVector<?, ?, ?>[rows.numAttributes()];
        Arrays.setAll(columns, index -> smileColumn(rows.attribute(index), rows.attributeToDoubleArray(index)));
        DataFrame frame = DataFrame.of(columns);
        return () -> {
            DecisionTree tree =
                    DecisionTree.fit(Formula.lhs(rows.classAttribute().name()), frame);
            return () -> {
                int[] predicted = tree.predict(frame);
                long right = IntStream.range(0, rows.size())
                        .filter(row -> predicted[row] == rows.get(row).classValue())
                        .count();
                return answer(tree.root().leaves(), (double) right / rows.size());
            };
        };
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

    private static Work weka(Instances rows) {
        return () -> {
            J48 tree = new J48();
            tree.buildClassifier(rows);
            return () -> {
                Evaluation evaluation = new Evaluation(rows);
                evaluation.evaluateModel(tree, rows);
                return answer((int) tree.measureNumLeaves(), evaluation.correct() / rows.size());
            };
        };
    }
}
