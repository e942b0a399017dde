package org.polymine.engine.result;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.polymine.api.AssociationRules;
import org.polymine.api.Ensemble;
import org.polymine.api.Forest;
import org.polymine.api.Itemsets;
import org.polymine.api.Knowledge;
import org.polymine.api.Network;
import org.polymine.api.Opaque;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.RuleSet;
import org.polymine.api.Selection;
import org.polymine.api.SequentialPatterns;
import org.polymine.api.SequentialRules;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.api.Tree;
import org.polymine.engine.baskets.Weighing;
import org.polymine.engine.rules.PatternParts;
import org.polymine.engine.score.ModelSize;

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

    /** {@code selected} are the rows that a {@link Selection} stands for. */
    public void add(Result result, Table selected) {
        result.parts().forEach((name, part) -> add(name, part instanceof Selection ? new Report(selected) : part));
    }

    /** Clusters and deviations are left to those who have the rows to show them by. */
    public void add(String name, Knowledge knowledge) {
        if (knowledge instanceof Itemsets itemsets) {
            figures.put("baskets", itemsets.baskets());
            figures.put("itemsets", itemsets.counts().rowCount());
            add(new Part(
                    name, Form.ITEMSETS, PatternParts.itemsets(itemsets, Weighing.unweighted(itemsets.baskets()))));
        } else if (knowledge instanceof AssociationRules rules) {
            figures.put("baskets", rules.baskets());
            figures.put("rules", rules.counts().rowCount());
            add(new Part(
                    name, Form.ASSOCIATION_RULES, PatternParts.rules(rules, Weighing.unweighted(rules.baskets()))));
        } else if (knowledge instanceof SequentialPatterns patterns) {
            figures.put("sequences", patterns.sequences());
            figures.put("patterns", patterns.counts().rowCount());
            add(SequenceParts.patterns(name, patterns));
        } else if (knowledge instanceof SequentialRules rules) {
            figures.put("sequences", rules.sequences());
            figures.put("rules", rules.counts().rowCount());
            add(SequenceParts.rules(name, rules));
        } else if (knowledge instanceof Tree tree) {
            TreeParts views = new TreeParts(tree);
            figures.put("leaves", views.leafCount());
            figures.put("nodes", views.nodeCount());
            add(views.nodes(name));
            add(views.rules("rules"));
            views.candidates("candidates").ifPresent(this::add);
        } else if (knowledge instanceof RuleSet rules) {
            figures.put("rules", (long) rules.rules().size());
            add(new Part(name, Form.RULES, ModelParts.rules(rules)));
        } else if (knowledge instanceof Forest forest) {
            figures.put("trees", (long) forest.trees().size());
            figures.put("nodes", ModelSize.of(forest));
            add(new Part(name, Form.TABLE, ModelParts.trees(forest)));
        } else if (knowledge instanceof Network network) {
            add(new Part(name, Form.TABLE, ModelParts.layers(network)));
        } else if (knowledge instanceof Ensemble ensemble) {
            figures.put("members", (long) ensemble.members().size());
            add(new Part(name, Form.TABLE, ModelParts.members(ensemble)));
        } else if (knowledge instanceof Opaque opaque) {
            add(new Part(name, Form.TABLE, ModelParts.inputs(opaque)));
        } else if (knowledge instanceof Transform transform) {
            add(new Part(name, Form.TABLE, ModelParts.changes(transform)));
        } else if (knowledge instanceof Report report) {
            add(new Part(name, Form.TABLE, report.table(), report.drawings()));
        }
    }

    /** A name that is taken, by a plugin's own part or a derived one, gets a number. */
    public void add(Part part) {
        String name = part.name();
        for (int number = 2; isTaken(name); number++) {
            name = part.name() + "_" + number;
        }
        parts.add(new Part(name, part.form(), part.table(), part.drawings()));
    }

    private boolean isTaken(String name) {
        return name.equalsIgnoreCase(Outcome.SUMMARY)
                || parts.stream().anyMatch(part -> part.name().equalsIgnoreCase(name));
    }
}
