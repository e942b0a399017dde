package org.polymine.service.internal.comparison;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.polymine.api.Field;
import org.polymine.api.Role;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.StoredResult.StoredPart;
import org.polymine.engine.table.Cells;
import org.polymine.service.comparison.Comparison;
import org.polymine.service.comparison.Difference;
import org.polymine.service.internal.result.OpenedResult;
import org.polymine.warehouse.store.StoredTable;
import org.polymine.warehouse.store.TableDifference;
import org.polymine.warehouse.store.Warehouse;

/** How one part of a result differs between two runs. Its form says what makes two rows the same row. */
final class PartDifference {
    private final String name;
    private final String noun;
    private final List<String> keys;
    private final StoredTable before;
    private final StoredTable after;
    private final TableDifference rows;
    private final TableDifference.Counts counts;

    /** The column that holds what a model said of each row, where there is one and it has changed. */
    private final List<String> predictions;

    PartDifference(Warehouse warehouse, OpenedResult earlier, OpenedResult later, StoredPart part) {
        this.name = part.name();
        this.before = earlier.part(name);
        this.after = part.table();
        boolean scored = later.info().kind().equals("apply")
                || (later.info().kind().equals("evaluate") && name.equals("predictions"));
        this.noun = switch (part.form()) {
            case ASSOCIATION_RULES, SEQUENCE_RULES, TREE_RULES, RULES -> "rule";
            case BASKETS -> "basket";
            case SEQUENCES -> "pattern";
            case ITEMSETS -> "itemset";
            case TREE -> "node";
            case CLUSTERS -> "cluster";
            case MEASURES -> "measure";
            default -> "row";
        };
        List<String> wanted = keysOf(part, later.info().kind());
        this.keys = namesOf(before).containsAll(wanted) ? wanted : List.of();
        this.rows = warehouse.compare(
                new TableDifference.Side(earlier.folder(), before),
                new TableDifference.Side(later.folder(), after),
                keys,
                // Times differ from run to run.
                part.form() == Form.LEADERBOARD ? Set.of("seconds") : Set.of());
        this.counts = rows.count();
        this.predictions = Stream.of("prediction", "cluster", "outlier")
                .filter(column -> scored && counts.changedByColumn().containsKey(column))
                .limit(1)
                .toList();
    }

    private static List<String> keysOf(StoredPart part, String stepKind) {
        return switch (part.form()) {
            case ASSOCIATION_RULES -> List.of("antecedent", "consequent");
            case ITEMSETS -> List.of("items");
            case BASKETS -> List.of("basket");
            case SEQUENCES -> List.of("pattern");
            case SEQUENCE_RULES -> List.of("before", "after");
            case TREE -> List.of("node");
            case TREE_RULES -> List.of("conditions");
            case TREE_CANDIDATES -> List.of("node", "rank");
            case RULES -> List.of("rule");
            case MEASURES -> List.of("measure");
            case IMPORTANCE -> List.of("column");
            case LEADERBOARD -> List.of("method", "settings");
            case ROC, PRECISION_RECALL, GAINS, CALIBRATION, RESIDUALS, SENSITIVITY, TRACK_RECORD -> List.of();
            case CLUSTERS -> List.of("cluster");
            case CLUSTER_PROFILES -> List.of("cluster", "column", "value");
            case RANKING -> List.of("row");
            case CONFUSION -> List.of("actual", "predicted");
            case TABLE ->
                stepKind.equals("evaluate")
                        ? switch (part.name()) {
                            case "predictions" -> List.of("row", "repeat");
                            case "classes" -> List.of("class");
                            default -> List.of();
                        }
                        : part.table().schema().withRole(Role.ID).stream()
                                .map(Field::name)
                                .toList();
        };
    }

    private static List<String> namesOf(StoredTable table) {
        return table.schema().fields().stream().map(Field::name).toList();
    }

    Comparison.PartOutput summary() {
        long repredicted = predictions.stream()
                .mapToLong(column -> counts.changedByColumn().getOrDefault(column, 0L))
                .sum();
        return new Comparison.PartOutput(
                name,
                noun,
                keys,
                before.rows(),
                after.rows(),
                counts.gained(),
                counts.lost(),
                counts.changed(),
                repredicted);
    }

    /** Phrases such as "3 rules gained"; none where the parts are equal. */
    List<String> phrases() {
        Comparison.PartOutput summary = summary();
        List<String> phrases = new ArrayList<>();
        for (Difference.Kind kind : Difference.Kind.values()) {
            if (summary.count(kind) > 0) {
                phrases.add(
                        kind == Difference.Kind.REPREDICTED
                                ? String.format(
                                        Locale.ROOT,
                                        "%,d of %s changed",
                                        summary.repredicted(),
                                        Cells.count(after.rows() - counts.gained(), "prediction"))
                                : Cells.count(summary.count(kind), noun) + " "
                                        + (kind == Difference.Kind.CHANGED ? "with other values" : kind.id()));
            }
        }
        onlyIn(after, before).forEach(column -> phrases.add("column '" + column + "' gained"));
        onlyIn(before, after).forEach(column -> phrases.add("column '" + column + "' lost"));
        return phrases;
    }

    private static List<String> onlyIn(StoredTable one, StoredTable other) {
        Set<String> others = Set.copyOf(namesOf(other));
        return namesOf(one).stream().filter(column -> !others.contains(column)).toList();
    }

    TableDifference.Rows rows(Difference.Kind kind) {
        List<String> changed = Stream.concat(predictions.stream(), counts.changedByColumn().keySet().stream())
                .distinct()
                .toList();
        return switch (kind) {
            case GAINED -> rows.gained();
            case LOST -> rows.lost();
            case REPREDICTED -> rows.changed(predictions, changed);
            case CHANGED -> rows.changed(changed, changed);
        };
    }
}
