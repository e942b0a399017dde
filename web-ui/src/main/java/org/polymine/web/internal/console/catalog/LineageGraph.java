package org.polymine.web.internal.console.catalog;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.catalog.CatalogEntry;
import org.polymine.service.catalog.Lineage;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Json;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Terms;

/** A lineage, which {@code lineage-graph.js} lays out and draws. */
public final class LineageGraph {
    /** Its addresses are null where they would lead nowhere. */
    private record Node(
            String kind,
            String kindName,
            String title,
            boolean gone,
            @Nullable String page,
            @Nullable String lineage) {}

    private record Drawing(List<Node> nodes, List<Lineage.Edge> edges) {}

    private LineageGraph() {}

    public static Component of(Access access, ObjectRef object) {
        return Background.later(() -> access.catalog().lineage(access.caller(), object), LineageGraph::draw);
    }

    static Component draw(Lineage lineage) {
        HtmlContainer graph = new HtmlContainer("polymine-lineage-graph");
        graph.getElement()
                .setProperty(
                        "graph",
                        Json.write(new Drawing(
                                lineage.nodes().stream().map(LineageGraph::node).toList(), lineage.edges())));
        return Markup.div(
                "card",
                graph,
                Markup.hint(tr(
                                "Rows flow from left to right. Click a box to open it, or its ring to follow the lineage from there.")
                        + (lineage.whole() ? "" : " " + tr("Only the nearest and newest objects are drawn."))));
    }

    private static Node node(CatalogEntry entry) {
        ObjectRef object = entry.object();
        String kind =
                object.kind() == ObjectKind.VERSION ? "table" : object.kind().id();
        return new Node(
                kind,
                Terms.label(kind),
                entry.title(),
                entry.gone(),
                entry.gone() ? null : Addresses.of(object).map(Addresses::href).orElse(null),
                entry.gone() || object.kind() == ObjectKind.CONNECTION
                        ? null
                        : Addresses.href(Addresses.lineage(object)));
    }
}
