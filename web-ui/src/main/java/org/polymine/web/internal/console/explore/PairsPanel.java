package org.polymine.web.internal.console.explore;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.service.explore.Explorer;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Chart;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Matrix;
import org.polymine.web.internal.console.widget.RowColumns;

/** A scatter plot, and the correlations that lead to one. */
public final class PairsPanel extends Div {
    private static final long serialVersionUID = 1;

    private final transient Access access;
    private final String reference;
    private final transient Schema schema;
    private final ComboBox<String> x;
    private final ComboBox<String> y;
    private final ComboBox<String> colour;
    private final Div plot = new Div();
    private final Div matrix = new Div();

    public PairsPanel(Access access, String reference, Schema schema) {
        this.access = access;
        this.reference = reference;
        this.schema = schema;
        List<String> quantities = names(field -> field.type().isQuantity());
        List<String> measured = names(field -> RowColumns.isNumber(field) && field.role() != Role.ID);
        List<String> first = Stream.concat(measured.stream(), quantities.stream())
                .distinct()
                .limit(2)
                .toList();
        x = Fields.choice(tr("Across"), quantities, first.isEmpty() ? null : first.get(0), chosen -> drawPlot());
        y = Fields.choice(tr("Up"), quantities, first.size() < 2 ? null : first.get(1), chosen -> drawPlot());
        colour = Fields.choice(
                tr("Colour"),
                names(field -> field.type() == FieldType.NOMINAL || field.type() == FieldType.WHOLE),
                names(field -> field.role() == Role.TARGET && field.type() == FieldType.NOMINAL).stream()
                        .findFirst()
                        .orElse(null),
                chosen -> drawPlot());
        colour.setClearButtonVisible(true);
        addClassNames("columns", "even");
        if (first.size() < 2) {
            add(new EmptyState(
                    Glyph.CLUSTERS,
                    tr("Nothing to plot"),
                    tr("Scatter plots and correlations need two columns of numbers or dates.")));
            return;
        }
        List<String> correlated =
                measured.size() < 2 ? first : measured.stream().limit(10).toList();
        add(
                Markup.card(tr("Scatter plot"), Markup.div("field-row", x, y, colour), plot),
                Markup.card(
                        tr("Correlations"),
                        matrix,
                        Fields.choices(tr("Columns"), quantities, correlated, this::drawMatrix)));
        drawPlot();
        drawMatrix(correlated);
    }

    private List<String> names(Predicate<Field> test) {
        return schema.fields().stream().filter(test).map(Field::name).toList();
    }

    private void drawPlot() {
        String across = x.getValue();
        String up = y.getValue();
        String group = colour.getValue();
        if (across != null && up != null) {
            Markup.replace(
                    plot,
                    Background.later(
                            () -> access.explorer().scatter(access.caller(), reference, across, up, group),
                            scatter -> Markup.div(
                                    "stack",
                                    Chart.scatter(axis(across), axis(up), series(scatter), 420),
                                    Markup.hint(extent(scatter)))));
        }
    }

    private static String extent(Explorer.Scatter scatter) {
        String rows = Formats.count(scatter.rows(), "row");
        return scatter.points().size() < scatter.rows()
                ? tr(
                        "A random {0} of the {1} with both values.",
                        Formats.count(scatter.points().size()), rows)
                : tr("All {0} with both values.", rows);
    }

    private Chart.Axis axis(String column) {
        return new Chart.Axis(column, !RowColumns.isNumber(schema.field(column)));
    }

    private static List<Chart.Series> series(Explorer.Scatter scatter) {
        Map<String, List<List<Double>>> groups = new TreeMap<>();
        scatter.points()
                .forEach(point -> groups.computeIfAbsent(point.group(), unseen -> new ArrayList<>())
                        .add(List.of(point.x(), point.y())));
        return groups.entrySet().stream()
                .map(group -> new Chart.Series(group.getKey(), group.getValue()))
                .toList();
    }

    private void drawMatrix(List<String> columns) {
        Markup.replace(
                matrix,
                Background.later(
                        () -> access.explorer().correlations(access.caller(), reference, columns), this::matrix));
    }

    private Component matrix(Explorer.Correlations found) {
        List<String> names = found.columns();
        Matrix table = new Matrix(tr("Correlations"), "correlations");
        table.heading();
        names.forEach(name -> table.heading(Markup.titled(new Span(name), name)));
        for (int row = 0; row < names.size(); row++) {
            table.startRow(names.get(row));
            for (int column = 0; column < names.size(); column++) {
                Double r = found.values().get(row).get(column);
                HtmlContainer cell = table.cell(plotter(r, names.get(column), names.get(row)));
                cell.addClassName(r != null && r < 0 ? "below" : "above");
                cell.getStyle().set("--share", r == null ? "0" : Double.toString(Math.abs(r)));
            }
        }
        return Markup.div(
                "stack",
                table,
                Markup.hint(tr("Pearson's, over all rows that have both values. Click one to plot it.")));
    }

    private Component plotter(@Nullable Double r, String across, String up) {
        return Markup.titled(
                new NativeButton(r == null ? "–" : Formats.ratio(r), event -> {
                    x.setValue(across);
                    y.setValue(up);
                }),
                tr("{0} and {1}", up, across) + ": "
                        + (r == null
                                ? tr("undefined, as one is constant or they share too few rows")
                                : Formats.number(r)));
    }
}
