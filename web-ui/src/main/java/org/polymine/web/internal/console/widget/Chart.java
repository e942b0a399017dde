package org.polymine.web.internal.console.widget;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.web.internal.Json;
import org.polymine.web.internal.drawing.Traces;

/** Charts, which {@code chart.js} draws. */
public final class Chart {
    /** Bars lie flat, and the columns of a histogram touch. */
    public enum Kind {
        COLUMNS,
        BARS,
        HISTOGRAM,
        LINES,
        SCATTER,
        CURVES
    }

    /** A value for each category, or for a scatter plot pairs of numbers. */
    public record Series(String name, List<?> values) {}

    /** Times are milliseconds since 1970. */
    public record Axis(String name, boolean time) {}

    private record Drawing(
            Kind kind,
            List<String> categories,
            List<Series> series,
            Axis x,
            Axis y,
            @Nullable Series reference) {}

    private Chart() {}

    public static Component of(Kind kind, String label, List<String> categories, List<Series> series, int height) {
        return draw(
                label, new Drawing(kind, categories, series, new Axis("", false), new Axis("", false), null), height);
    }

    public static Component scatter(Axis x, Axis y, List<Series> series, int height) {
        return draw(
                tr("Scatter plot of {0} against {1}", y.name(), x.name()),
                new Drawing(Kind.SCATTER, List.of(), series, x, y, null),
                height);
    }

    /** Lines through pairs of numbers. The reference is drawn dashed, to judge them by. */
    public static Component curves(
            String label, String x, String y, List<Series> series, @Nullable Series reference, int height) {
        return draw(
                label,
                new Drawing(Kind.CURVES, List.of(), series, new Axis(x, false), new Axis(y, false), reference),
                height);
    }

    /** A plot that a result describes. */
    public static Component of(Traces plot, int height) {
        return draw(plot.title(), plot, height);
    }

    private static Component draw(String label, Record drawing, int height) {
        HtmlContainer chart = new HtmlContainer("polymine-chart");
        chart.getElement()
                .setAttribute("role", "img")
                .setAttribute("aria-label", label)
                .setProperty("drawing", Json.write(drawing));
        chart.setHeight(height + "px");
        return chart;
    }
}
