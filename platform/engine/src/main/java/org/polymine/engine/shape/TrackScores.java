package org.polymine.engine.shape;

import static java.util.stream.Collectors.joining;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Part;
import org.polymine.engine.table.Cells;
import org.polymine.warehouse.store.Datasets;
import org.polymine.warehouse.store.Relation;
import org.polymine.warehouse.store.Sandbox;

/**
 * Joins scores to what happened later, and measures them for each period and model version.
 *
 * @param positive the class that AUC and lift are about
 */
record TrackScores(JoinTables keys, String actual, Optional<String> by, Optional<String> positive)
        implements Operation {
    private static final String PREDICTION = "prediction";
    private static final String VERSION = "model_version";
    private static final String PROBABILITY = "p_";
    private static final int MAX_PERIODS = 10_000;

    static Operation of(Settings settings) {
        settings.allowing("on", "actual", "by", "positive");
        if (settings.pairs("on").isEmpty()) {
            throw Settings.needs("on");
        }
        return new TrackScores(
                new JoinTables(settings.pairs("on"), "matched"),
                settings.text("actual"),
                settings.findText("by"),
                settings.findText("positive"));
    }

    @Override
    public Optional<Schema> plan(List<Relation> inputs) {
        return Optional.of(matched(inputs).schema());
    }

    /** The scores that have an outcome, with it. */
    private Query matched(List<Relation> inputs) {
        Relation scores = inputs.get(0);
        Field outcome = inputs.get(1).schema().field(actual);
        if (scores.schema().find(PREDICTION).isEmpty()) {
            throw new RefusedException(
                    "'" + scores.name() + "' has no column 'prediction'. Name the scores that an apply step made.");
        } else if (predictsNumbers(scores) && !outcome.type().isQuantity()) {
            throw new RefusedException("The predictions are numbers, and '" + outcome.name() + "' is "
                    + outcome.type().id() + ".");
        }
        by.ifPresent(scores::column);
        positive.ifPresent(label -> probability(scores, label));
        Projection columns = new Projection();
        scores.schema().fields().stream()
                .filter(field -> !field.name().equalsIgnoreCase("actual"))
                .forEach(field -> columns.add(field, "l." + scores.column(field.name())));
        String known = "r." + inputs.get(1).column(actual);
        return columns.add(outcome.withName("actual").withRole(Role.IGNORE), known)
                .from(keys.joined(inputs, "INNER") + " WHERE " + known + " IS NOT NULL ORDER BY l." + Relation.PLACE);
    }

    private static boolean predictsNumbers(Relation scores) {
        return scores.schema().field(PREDICTION).type().isQuantity()
                && classes(scores).isEmpty();
    }

    /** Those that have a probability. An apply step puts them right after the prediction, but a later step may have moved them. */
    private static List<String> classes(Relation scores) {
        List<Field> fields = scores.schema().fields();
        List<String> labels = scores.schema().field(PREDICTION).labels();
        Predicate<Field> isProbability =
                field -> field.name().startsWith(PROBABILITY) && field.type().isQuantity();
        Function<Field, String> label = field -> field.name().substring(PROBABILITY.length());
        return Stream.concat(
                        fields.stream()
                                .skip(scores.schema().indexOf(PREDICTION) + 1L)
                                .takeWhile(isProbability)
                                .map(label),
                        fields.stream().filter(isProbability).map(label).filter(labels::contains))
                .distinct()
                .toList();
    }

    private static String probability(Relation scores, String label) {
        if (!classes(scores).contains(label)) {
            throw new RefusedException("The scores have no probability of '" + label + "'. Their classes are "
                    + (classes(scores).isEmpty() ? "not named" : String.join(", ", classes(scores))) + ".");
        }
        return scores.column(PROBABILITY + label);
    }

    @Override
    public List<Part> run(List<Relation> inputs, Sandbox sandbox, Consumer<String> notes) {
        Relation scores = inputs.get(0);
        long all = sandbox.count(scores.sql());
        if (sandbox.count(keys.joined(inputs, "LEFT")) > all) {
            throw new RefusedException("Some scores match several rows of '"
                    + inputs.get(1).name() + "'. Add the period to 'on', or deduplicate the outcomes first.");
        }
        Dataset rows = matched(inputs).store(sandbox);
        if (rows.rowCount() < all) {
            notes.accept(Cells.count(all - rows.rowCount(), "score") + " of " + Cells.count(all, "row")
                    + " had no outcome yet, and did not count.");
        }
        Optional<String> label = positive.or(() -> classOfInterest(scores, sandbox));
        label.filter(chosen -> positive.isEmpty() && classes(scores).size() > 1)
                .ifPresent(chosen -> notes.accept(
                        "AUC and lift are those of the class '" + chosen + "'. Set 'positive' for the other."));
        if (!predictsNumbers(scores)) {
            noteStrangeOutcomes(inputs, sandbox, rows.rowCount(), notes);
        }
        Dataset periods = sandbox.store(periods(inputs, label), (position, name) -> Optional.empty());
        by.ifPresent(column ->
                notes.accept("The measures in the summary are those of the last '" + column + "' that has outcomes."));
        if (periods.rowCount() > MAX_PERIODS) {
            throw new RefusedException("'" + by.orElse(VERSION) + "' makes more than "
                    + Cells.count(MAX_PERIODS, "period") + ". Derive a coarser column, such as a month.");
        }
        return List.of(new Part("rows", Form.TABLE, rows), new Part("periods", Form.TRACK_RECORD, periods));
    }

    /** The less probable of two, or the only one whose probability was kept. */
    private static Optional<String> classOfInterest(Relation scores, Sandbox sandbox) {
        List<String> classes = classes(scores);
        if (classes.size() != 2) {
            return classes.size() == 1 ? Optional.of(classes.get(0)) : Optional.empty();
        }
        String firstIsRarer =
                "(SELECT 1 FROM " + scores.sql() + " HAVING avg(" + probability(scores, classes.get(0)) + ") < 0.5)";
        return Optional.of(classes.get(sandbox.count(firstIsRarer) > 0 ? 0 : 1));
    }

    /** Outcomes written as 1 and 0 where the model says yes and no would otherwise just look like a useless model. */
    private void noteStrangeOutcomes(List<Relation> inputs, Sandbox sandbox, long matched, Consumer<String> notes) {
        Relation scores = inputs.get(0);
        if (classes(scores).isEmpty()) {
            return;
        }
        List<String> classes = Stream.concat(
                        classes(scores).stream(), scores.schema().field(PREDICTION).labels().stream())
                .distinct()
                .toList();
        long strange = sandbox.count(keys.joined(inputs, "INNER") + " WHERE r."
                + inputs.get(1).column(actual) + " IS NOT NULL AND ("
                + classes.stream()
                        .map(label -> happened(inputs, Relation.literal(label)))
                        .collect(joining(" OR ")) + ") IS NOT TRUE");
        String known = "none of the model's classes (" + String.join(", ", classes) + ")";
        if (strange > 0 && strange == matched) {
            throw new RefusedException("The values of '" + actual + "' are " + known + ". Map them first.");
        } else if (strange > 0) {
            notes.accept("In " + Cells.count(strange, "row") + ", '" + actual + "' is " + known
                    + ", which counts as a miss.");
        }
    }

    /** SQL that is true where the outcome is a class. */
    private String happened(List<Relation> inputs, String label) {
        String outcome = "r." + inputs.get(1).column(actual);
        return EnumSet.of(FieldType.NUMERIC, FieldType.WHOLE)
                        .contains(inputs.get(1).schema().field(actual).type())
                ? outcome + " = TRY_CAST(" + label + " AS DOUBLE)"
                : outcome + "::VARCHAR = " + label + "::VARCHAR";
    }

    private String periods(List<Relation> inputs, Optional<String> label) {
        Relation scores = inputs.get(0);
        Map<String, String> groups = new LinkedHashMap<>();
        groups.put("period", by.map(column -> "l." + scores.column(column)).orElse("'all'"));
        scores.schema().find(VERSION).ifPresent(column -> groups.put(VERSION, "l." + scores.column(VERSION)));
        String predicted = "l." + scores.column(PREDICTION);
        String outcome = "r." + inputs.get(1).column(actual);
        String group = String.join(", ", groups.keySet());
        String rows = "SELECT "
                + groups.entrySet().stream()
                        .map(entry -> entry.getValue() + " AS " + entry.getKey() + ", ")
                        .collect(joining())
                + outcome + " AS actual, "
                + (predictsNumbers(scores)
                        ? predicted + "::DOUBLE - " + outcome + " AS miss"
                        : "CASE WHEN " + outcome + " IS NOT NULL THEN (" + happened(inputs, predicted)
                                + ") IS TRUE END::INTEGER AS hit"
                                + label.map(name -> ", l." + probability(scores, name) + " AS p, CASE WHEN " + outcome
                                                + " IS NOT NULL THEN (" + happened(inputs, Relation.literal(name))
                                                + ") IS TRUE END::INTEGER AS y")
                                        .orElse(""))
                + " FROM " + keys.joined(inputs, "LEFT");
        // The last row is the summary's, so it must be neither that of no period, nor churn@9 after churn@10.
        String order = " ORDER BY period NULLS FIRST"
                + (groups.containsKey(VERSION) ? ", length(" + VERSION + "::VARCHAR) NULLS FIRST, " + VERSION : "");
        return TrackMeasures.query(rows, group, predictsNumbers(scores), label.isPresent()) + order;
    }

    /** Those of the latest period that has outcomes. */
    @Override
    public Map<String, Number> figures(List<Part> parts) {
        Table periods = Datasets.load(parts.get(1).table());
        Map<String, Number> figures = new LinkedHashMap<>();
        IntStream.range(0, periods.rows())
                .filter(row -> periods.quantity("outcomes").number(row) > 0)
                .max()
                .ifPresent(row -> TrackMeasures.HEADLINE.stream()
                        .filter(name -> periods.schema().find(name).isPresent())
                        .forEach(
                                name -> figures.put(name, periods.quantity(name).number(row))));
        return figures;
    }
}
