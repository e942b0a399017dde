package org.polymine.web.internal.report;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.drawing.Colours;
import org.polymine.web.internal.drawing.Web;

/** A network with its nodes round a circle, those of one colour together, which needs no script to lay out. */
final class Ring {
    private static final int RADIUS = 280;
    private static final int HALF = 400;
    private static final int LONGEST_NAME = 18;

    private Ring() {}

    static List<Element> draw(Web web) {
        int count = web.nodes().size();
        double[] angles = new double[count];
        List<Integer> order = IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingInt(node -> web.nodes().get(node).colour()))
                .toList();
        for (int place = 0; place < count; place++) {
            angles[order.get(place)] = 360.0 * place / count;
        }
        Element svg = new Element("svg")
                .addClass("ring")
                .attr("viewBox", -HALF + " " + -HALF + " " + 2 * HALF + " " + 2 * HALF)
                .attr("role", "img")
                .attr("aria-label", web.title());
        svg.appendElement("marker")
                .id("arrow")
                .attr("viewBox", "0 0 8 8")
                .attr("refX", "8")
                .attr("refY", "4")
                .attr("orient", "auto")
                .attr("markerUnits", "userSpaceOnUse")
                .attr("markerWidth", "9")
                .attr("markerHeight", "9")
                .appendElement("path")
                .attr("d", "M0 0L8 4L0 8z");
        for (Web.Link link : web.links()) {
            svg.appendElement("path")
                    .addClass("link")
                    .attr("d", "M" + point(angles[link.from()]) + "Q0 0 " + point(angles[link.to()]))
                    .attr("stroke", Colours.of(link.colour()))
                    .attr("stroke-width", Double.toString(1 + Math.rint(3 * link.width())))
                    .attr("marker-end", web.directed() ? "url(#arrow)" : "none");
        }
        for (int index = 0; index < count; index++) {
            Web.Node node = web.nodes().get(index);
            boolean left = angles[index] > 90 && angles[index] < 270;
            Element group = svg.appendElement("g")
                    .attr("transform", "rotate(" + Math.rint(10 * angles[index]) / 10 + ") translate(" + RADIUS + ")");
            group.appendElement("circle")
                    .attr("r", Long.toString(Math.round(3 + 7 * Math.sqrt(node.size()))))
                    .attr("fill", Colours.of(node.colour()));
            group.appendElement("text")
                    .attr("transform", left ? "translate(13) rotate(180)" : "translate(13)")
                    .attr("text-anchor", left ? "end" : "start")
                    .text(Formats.shortened(node.name(), LONGEST_NAME));
        }
        Element legend = new Element("p").addClass("keys");
        for (List<String> names : List.of(web.groups(), web.kinds())) {
            IntStream.range(0, names.size())
                    .forEach(index -> legend.appendElement("b")
                            .attr("style", "color:" + Colours.of(index))
                            .text(names.get(index)));
        }
        return List.of(svg, legend.appendText(web.note()));
    }

    /** Just inside the circle, so that an arrow's head shows. */
    private static String point(double degrees) {
        return Math.round((RADIUS - 9) * Math.cos(Math.toRadians(degrees))) + " "
                + Math.round((RADIUS - 9) * Math.sin(Math.toRadians(degrees)));
    }
}
