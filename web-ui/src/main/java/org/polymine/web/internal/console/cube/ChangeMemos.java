package org.polymine.web.internal.console.cube;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.polymine.service.cube.ChangeMemo;
import org.polymine.service.cube.CubeQuery;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Formats;

/** Draws a memo: its sentences, whose figures can be pressed, beside a bar for each contribution. */
final class ChangeMemos {
    private ChangeMemos() {}

    static Component draw(ChangeMemo memo, Consumer<CubeQuery> show) {
        Div text = Markup.div("change-text");
        text.getElement().setAttribute("lang", "en");
        memo.lines().forEach(line -> text.add(paragraph(line, show)));
        return memo.contributions().size() > 1 ? Markup.div("change-memo", text, bars(memo.contributions())) : text;
    }

    private static Paragraph paragraph(ChangeMemo.Line line, Consumer<CubeQuery> show) {
        Paragraph paragraph = new Paragraph();
        paragraph.getElement().setAttribute("data-kind", line.kind());
        int end = 0;
        String text = line.text();
        for (ChangeMemo.Figure figure : line.figures()) {
            // A line may break on either side of a button, and would leave a bracket or a stop by itself.
            int start = figure.start() - (text.startsWith("(", figure.start() - 1) ? 1 : 0);
            int stop = figure.end();
            while (stop < text.length() && ").,".indexOf(text.charAt(stop)) >= 0) {
                stop++;
            }
            NativeButton button = new NativeButton(
                    text.substring(figure.start(), figure.end()), pressed -> show.accept(figure.cells()));
            paragraph.add(
                    new Text(text.substring(end, start)),
                    new Span(
                            new Text(text.substring(start, figure.start())),
                            Markup.titled(button, tr("Show these cells")),
                            new Text(text.substring(figure.end(), stop))));
            end = stop;
        }
        paragraph.add(text.substring(end));
        return paragraph;
    }

    /** A waterfall: each bar starts where the one above ends, and the last spans them all. */
    private static Component bars(List<ChangeMemo.Contribution> contributions) {
        double[] ends = new double[contributions.size() + 1];
        for (int index = 0; index < contributions.size(); index++) {
            ends[index + 1] = ends[index] + contributions.get(index).change();
        }
        DoubleSummaryStatistics extent = Arrays.stream(ends).summaryStatistics();
        Div bars = Markup.div("waterfall");
        bars.getElement().setAttribute("role", "group").setAttribute("aria-label", tr("Contributions to the change"));
        for (int index = 0; index < contributions.size(); index++) {
            bars.add(bar(
                    index + 1 < contributions.size() ? contributions.get(index).segment() : tr("All the rest"),
                    ends[index],
                    ends[index + 1],
                    extent));
        }
        Div total = bar(tr("Total"), 0, ends[contributions.size()], extent);
        total.addClassName("total");
        bars.add(total);
        return bars;
    }

    private static Div bar(String label, double from, double to, DoubleSummaryStatistics extent) {
        double scale = 100 / Math.max(Double.MIN_NORMAL * 100, extent.getMax() - extent.getMin());
        Div bar = Markup.div(to < from ? "fall" : "rise");
        bar.getStyle()
                .set(
                        "margin-left",
                        String.format(Locale.ROOT, "%.2f%%", (Math.min(from, to) - extent.getMin()) * scale))
                .set("width", String.format(Locale.ROOT, "%.2f%%", Math.abs(to - from) * scale));
        return Markup.div(
                "step-of-change",
                new Span(label),
                new Span((to > from ? "+" : "") + Formats.number(to - from)),
                Markup.div("track", bar));
    }
}
