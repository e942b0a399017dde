package org.polymine.web.internal.drawing;

import static org.polymine.web.internal.Words.tr;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Clusters;
import org.polymine.api.Drawing;
import org.polymine.api.FieldType;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.widget.Formats;

/**
 * A plot with its numbers. Times are milliseconds since 1970.
 *
 * @param x the name of the axis, as {@code y} is; that is empty where the legend names several columns
 */
public record Traces(String title, String x, boolean time, String y, List<Trace> traces, List<Drawing.Guide> guides) {
    /** More rows than this would make a page slow. */
    public static final int MOST_ROWS = 20_000;

    private static final int MOST_COLOURS = 24;
    private static final double MILLIS_A_DAY = 86_400e3;
    /** Rows of no cluster are drawn in grey. */
    public static final int GREY = -1;

    /** A point is x and y and, in a band, the upper y. A null y is a gap. */
    public record Trace(String name, Drawing.Mark mark, int colour, List<List<@Nullable Double>> points) {}

    /** Takes at least one row. */
    public static Traces of(Drawing.Plot plot, List<Row> rows) {
        FieldType across = rows.get(0).table().schema().field(plot.x()).type();
        double unit = across == FieldType.DATE ? MILLIS_A_DAY : across == FieldType.TIMESTAMP ? 1e-3 : 1;
        String colour = plot.colour();
        List<Trace> traces = new ArrayList<>();
        if (colour == null) {
            int colours = 0;
            for (Drawing.Layer layer : plot.layers()) {
                // A band takes the colour of the line that it is drawn before, or else of the last.
                int own = layer.mark() == Drawing.Mark.BAND ? bandColour(plot, layer, colours) : colours++;
                traces.add(trace(name(layer), layer, own, plot.x(), unit, rows));
            }
        } else {
            int index = 0;
            for (Map.Entry<String, List<Row>> group : groups(rows, colour).entrySet()) {
                int own = group.getKey().equals(tr("Noise")) || index >= MOST_COLOURS ? GREY : index++;
                for (Drawing.Layer layer : plot.layers()) {
                    traces.add(trace(group.getKey(), layer, own, plot.x(), unit, group.getValue()));
                }
            }
        }
        traces.removeIf(trace -> trace.points().stream().allMatch(point -> point.get(1) == null));
        return new Traces(
                plot.title(),
                Formats.figure(plot.x()),
                across == FieldType.DATE || across == FieldType.TIMESTAMP,
                plot.layers().size() == 1 ? name(plot.layers().get(0)) : "",
                traces,
                plot.guides().stream()
                        .map(guide -> new Drawing.Guide(
                                guide.label(), guide.upright(), guide.value() * (guide.upright() ? unit : 1)))
                        .toList());
    }

    private static int bandColour(Drawing.Plot plot, Drawing.Layer band, int taken) {
        boolean lineFollows = plot.layers().stream()
                .skip(plot.layers().indexOf(band))
                .anyMatch(layer -> layer.mark() != Drawing.Mark.BAND);
        return lineFollows ? taken : Math.max(0, taken - 1);
    }

    private static String name(Drawing.Layer layer) {
        String upper = layer.upper();
        return upper == null
                ? Formats.figure(layer.y())
                : Formats.figure(layer.y()) + " – " + Formats.figure(upper).toLowerCase(Locale.ROOT);
    }

    /** Groups past the last colour are drawn as one. */
    private static Map<String, List<Row>> groups(List<Row> rows, String colour) {
        boolean clusters = colour.equals("cluster") && rows.get(0).value(colour) instanceof Long;
        Map<String, List<Row>> groups = new LinkedHashMap<>();
        for (Row row : rows) {
            String name = !clusters
                    ? row.text(colour)
                    : row.number(colour) == Clusters.NOISE ? tr("Noise") : tr("Cluster {0}", row.text(colour));
            boolean fits = groups.size() < MOST_COLOURS || groups.containsKey(name) || name.equals(tr("Noise"));
            groups.computeIfAbsent(fits ? name : tr("Others"), unseen -> new ArrayList<>())
                    .add(row);
        }
        return groups;
    }

    private static Trace trace(String name, Drawing.Layer layer, int colour, String x, double unit, List<Row> rows) {
        boolean joined = layer.mark() == Drawing.Mark.LINE || layer.mark() == Drawing.Mark.DASHED;
        String upper = layer.upper();
        List<List<@Nullable Double>> points = new ArrayList<>();
        for (Row row : rows) {
            double across = row.number(x) * unit;
            double up = row.number(layer.y());
            double top = upper == null ? up : row.number(upper);
            if (Double.isFinite(across + up + top)) {
                points.add(upper == null ? Arrays.asList(across, up) : Arrays.asList(across, up, top));
            } else if (joined && Double.isFinite(across)) {
                points.add(Arrays.asList(across, null));
            }
        }
        return new Trace(name, layer.mark(), colour, points);
    }
}
