package org.polymine.web.internal.console.result;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.Text;
import java.util.Arrays;
import java.util.List;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Matrix;

/** Actual against predicted classes, shaded by each cell's share of its row. */
final class ConfusionMatrix {
    private static final int MAX_CLASSES = 60;

    private final List<String> classes;
    private final double[][] counts;

    private ConfusionMatrix(List<Row> pairs) {
        classes = pairs.stream().map(pair -> pair.text("actual")).distinct().toList();
        counts = new double[classes.size()][classes.size()];
        for (Row pair : pairs) {
            counts[classes.indexOf(pair.text("actual"))][classes.indexOf(pair.text("predicted"))] =
                    pair.number("count");
        }
    }

    /** With too many classes to draw, the pairs are listed. */
    static Component of(PartReader reader) {
        return reader.part().rows() > MAX_CLASSES * MAX_CLASSES
                ? new PartTable(reader)
                : reader.drawLater(() -> new ConfusionMatrix(reader.all()), ConfusionMatrix::draw);
    }

    private Component draw() {
        Matrix matrix = new Matrix(tr("Confusion matrix"), "confusion");
        matrix.setClassName("dense", classes.size() > 8);
        matrix.heading(Markup.span("muted", tr("Actual ↓ Predicted →")));
        classes.forEach(name -> matrix.heading(new Text(name)));
        matrix.heading(new Text(tr("Recall")));
        for (int actual = 0; actual < classes.size(); actual++) {
            drawRow(matrix, actual);
        }
        matrix.startRow(tr("Precision"));
        for (int predicted = 0; predicted < classes.size(); predicted++) {
            double total = 0;
            for (double[] row : counts) {
                total += row[predicted];
            }
            margin(matrix, counts[predicted][predicted] / total);
        }
        return Markup.div(
                "stack",
                Markup.hint(
                        tr(
                                "The diagonal holds the rows that were predicted rightly. Recall is the share of a class that was found; precision is the share of a prediction that was right.")),
                matrix);
    }

    private void drawRow(Matrix matrix, int actual) {
        double total = Arrays.stream(counts[actual]).sum();
        matrix.startRow(classes.get(actual));
        for (int predicted = 0; predicted < classes.size(); predicted++) {
            double count = counts[actual][predicted];
            double share = total == 0 ? 0 : count / total;
            HtmlContainer cell = matrix.cell(new Text(Formats.number(count)));
            cell.addClassName(count == 0 ? "none" : actual == predicted ? "right" : "wrong");
            cell.getStyle().set("--share", Double.toString(share));
            Markup.titled(
                    cell,
                    tr(
                            "{0} of {1} predicted as {2}",
                            Formats.percent(share), classes.get(actual), classes.get(predicted)));
        }
        margin(matrix, counts[actual][actual] / total);
    }

    private static void margin(Matrix matrix, double share) {
        matrix.cell(new Text(Formats.percent(share))).addClassName("margin");
    }
}
