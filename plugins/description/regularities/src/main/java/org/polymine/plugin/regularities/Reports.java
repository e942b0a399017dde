package org.polymine.plugin.regularities;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.polymine.api.Drawing;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.kernels.description.Tails;
import org.polymine.kernels.words.Listing;

/** The parts of the result. */
final class Reports {
    private record Cell(Finding finding, int x, int y) {
        int count() {
            return finding.regularity().table().count(x, y);
        }

        double expected() {
            return finding.regularity().table().expected(x, y);
        }
    }

    private record Dot(Finding finding, Finding.Curve curve, Finding.Point point) {}

    private Reports() {}

    static Result of(List<Finding> findings) {
        Result result = Result.of(
                "regularities",
                new Listing<>(findings)
                        .whole("regularity", Finding::number)
                        .text("x", finding -> finding.regularity().pair().x().name())
                        .text("y", finding -> finding.regularity().pair().y().name())
                        .text("slice", Finding::slice)
                        .whole("rows", finding -> finding.regularity().table().total())
                        .number(
                                "strength",
                                finding -> finding.regularity().association().strength())
                        .number(
                                "corrected_p",
                                finding -> Tails.p(finding.regularity().evidence()))
                        .text(
                                "equation",
                                finding -> finding.curve() == null
                                        ? ""
                                        : finding.curve().text())
                        .number("r_squared", coefficient(Equation::fit))
                        .number("a", coefficient(Equation::a))
                        .number("b", coefficient(Equation::b))
                        .number("c", coefficient(Equation::c))
                        .text("sentence", Finding::sentence)
                        .report()
                        .drawn(new Drawing.Memo("Regularities", "sentence")));
        if (!findings.isEmpty()) {
            result = result.with("tables", tables(findings));
        }
        List<Dot> dots = findings.stream()
                .flatMap(finding -> Stream.ofNullable(finding.curve())
                        .flatMap(curve -> curve.points().stream().map(point -> new Dot(finding, curve, point))))
                .toList();
        return dots.isEmpty() ? result : result.with("curves", curves(dots));
    }

    private static ToDoubleFunction<Finding> coefficient(ToDoubleFunction<Equation> part) {
        return finding -> finding.curve() == null
                ? Double.NaN
                : part.applyAsDouble(finding.curve().equation());
    }

    private static Report tables(List<Finding> findings) {
        List<Cell> cells = new ArrayList<>();
        for (Finding finding : findings) {
            for (int x = 0; x < finding.regularity().pair().x().size(); x++) {
                for (int y = 0; y < finding.regularity().pair().y().size(); y++) {
                    cells.add(new Cell(finding, x, y));
                }
            }
        }
        cells.removeIf(cell -> cell.expected() == 0);
        return new Listing<>(cells)
                .nominal("regularity", cell -> cell.finding().title())
                .text("x", cell -> cell.finding().regularity().pair().x().label(cell.x()))
                .text("y", cell -> cell.finding().regularity().pair().y().label(cell.y()))
                .whole("rows", Cell::count)
                .number("expected", Cell::expected)
                .number("residual", cell -> (cell.count() - cell.expected()) / Math.sqrt(cell.expected()))
                .report()
                .drawn(new Drawing.Grid("Rows, shaded by how far they are from chance", "x", "y", "residual", "rows"))
                .chosenBy("regularity");
    }

    private static Report curves(List<Dot> dots) {
        return new Listing<>(dots)
                .nominal(
                        "regularity",
                        dot -> dot.finding().number() + ". " + dot.curve().text())
                .number("x", dot -> dot.point().x())
                .number("y", dot -> dot.point().y())
                .number("fitted", dot -> dot.curve().equation().at(dot.point().x()))
                .report()
                .drawn(Drawing.Plot.of(
                        "The equation, with a sample of its rows",
                        "x",
                        Drawing.Layer.dots("y"),
                        Drawing.Layer.line("fitted")))
                .chosenBy("regularity");
    }
}
