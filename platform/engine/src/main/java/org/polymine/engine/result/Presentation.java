package org.polymine.engine.result;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.polymine.api.AssociationRules;
import org.polymine.api.Clusters;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Itemsets;
import org.polymine.api.Knowledge;
import org.polymine.api.Opaque;
import org.polymine.api.Report;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.api.Tree;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.TableBuilder;

/** Turns knowledge into parts and figures by its form, whichever algorithm made it. */
public final class Presentation {
    private final Map<String, Number> figures = new LinkedHashMap<>();
    private final List<Part> parts = new ArrayList<>();

    public Map<String, Number> figures() {
        return figures;
    }

    public List<Part> parts() {
        return parts;
    }

    public void add(String name, Knowledge knowledge) {
        if (knowledge instanceof Itemsets itemsets) {
            figures.put("baskets", itemsets.baskets());
            figures.put("itemsets", itemsets.counts().rowCount());
            add(PatternParts.itemsets(name, itemsets));
        } else if (knowledge instanceof AssociationRules rules) {
            figures.put("baskets", rules.baskets());
            figures.put("rules", rules.counts().rowCount());
            add(PatternParts.rules(name, rules));
        } else if (knowledge instanceof Tree tree) {
            TreeParts views = new TreeParts(tree);
            figures.put("leaves", views.leafCount());
            figures.put("nodes", views.nodeCount());
            add(views.nodes(name));
            add(views.rules("rules"));
        } else if (knowledge instanceof Clusters clusters) {
            figures.put("clusters", (long) clusters.clusters().size());
            figures.put(
                    "inertia",
                    clusters.clusters().stream()
                            .mapToDouble(Clusters.Cluster::inertia)
                            .sum());
            add(ClusterParts.sizes(name, clusters));
            add(ClusterParts.profiles("profiles", clusters));
        } else if (knowledge instanceof Opaque opaque) {
            add(new Part(name, Form.TABLE, inputs(opaque)));
        } else if (knowledge instanceof Transform transform) {
            add(new Part(name, Form.TABLE, changes(transform)));
        } else {
            add(new Part(name, Form.TABLE, ((Report) knowledge).table()));
        }
    }

    /** A name that is taken, by a plugin's own part or a derived one, gets a number. */
    private void add(Part part) {
        String name = part.name();
        for (int number = 2; isTaken(name); number++) {
            name = part.name() + "_" + number;
        }
        parts.add(new Part(name, part.form(), part.table()));
    }

    private boolean isTaken(String name) {
        return name.equalsIgnoreCase(Outcome.SUMMARY)
                || parts.stream().anyMatch(part -> part.name().equalsIgnoreCase(name));
    }

    /** All that can be shown of an opaque model. */
    private static Table inputs(Opaque model) {
        TableBuilder table = new TableBuilder(Schema.of(
                Field.of("column", FieldType.TEXT),
                Field.of("type", FieldType.TEXT),
                Field.of("role", FieldType.TEXT)));
        Stream.concat(model.inputs().stream(), Stream.of(model.target()))
                .forEach(field -> table.text(field.name())
                        .text(field.type().id())
                        .text(field.role().id())
                        .endRow());
        return table.build();
    }

    private static Table changes(Transform transform) {
        TableBuilder table = new TableBuilder(Schema.of(
                Field.of("column", FieldType.TEXT),
                Field.of("change", FieldType.TEXT),
                Field.of("value", FieldType.TEXT)));
        for (Transform.Change change : transform.changes()) {
            table.text(change.field().name());
            if (change instanceof Transform.FillNumber fill) {
                table.text("fill").text(Cells.quantity(fill.field().type(), fill.value()));
            } else if (change instanceof Transform.FillLabel fill) {
                table.text("fill").text(fill.label());
            } else {
                table.text("ignore").text(null);
            }
            table.endRow();
        }
        return table.build();
    }
}
