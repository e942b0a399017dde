package org.polymine.engine.contest;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.mine.Fit;
import org.polymine.engine.mine.Mining;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import org.polymine.engine.score.Decision;
import org.polymine.engine.table.TableBuilder;

/**
 * The end of a contest, as a result.
 *
 * @param finalScore of either proposal, on the rows that were set aside
 */
record Leaderboard(Ranks ranks, List<Entry> entries, Entry best, Entry simplest, ToDoubleFunction<Entry> finalScore) {
    /** {@code report} is of the picked entry on the rows that were set aside, and {@code kept} its fit on all rows. */
    Outcome outcome(Outcome report, Fit kept, Entry picked, long rows, double seconds, List<String> earlierNotes) {
        Map<String, Number> summary = new LinkedHashMap<>();
        summary.put("rows", rows);
        summary.put("test_rows", requireNonNull(report.summary().get("rows")));
        summary.put("entries", (long) entries.size());
        report.summary().forEach(summary::putIfAbsent);
        if (requireNonNull(kept.model()).decision() instanceof Decision.Cutoff chosen) {
            summary.put("cutoff", chosen.cutoff());
        }
        summary.put(Mining.COMPUTE_SECONDS, seconds);
        List<Part> parts = new ArrayList<>(List.of(new Part("leaderboard", Form.LEADERBOARD, table())));
        report.parts().stream().filter(part -> !part.name().equals("folds")).forEach(parts::add);
        // The console shows the first note as the verdict.
        List<String> notes = new ArrayList<>(List.of(proposal(picked)));
        notes.addAll(earlierNotes);

        long late = entries.stream()
                .filter(entry -> entry.status() == Entry.Status.OUT_OF_TIME)
                .count();
        if (late > 0) {
            notes.add(late + " of " + entries.size()
                    + " entries ran out of time. A larger budget may find a better model.");
        }
        notes.addAll(report.warnings());
        notes.addAll(kept.warnings());
        return new Outcome(report.algorithm(), summary, notes, kept.model(), parts);
    }

    private String proposal(Entry picked) {
        return "The best is " + best.title()
                + (best.folds() < 2
                        ? ". One fold allows no test, so no simpler one is proposed."
                        : simplest == best
                                ? ", and no simpler one that finished comes near it."
                                : ", and the simplest that is not measurably worse is " + simplest.title() + ".")
                + " The figures are those of " + picked.recipe().algorithm()
                + " on rows that took no part in choosing.";
    }

    private Table table() {
        TableBuilder table = new TableBuilder(Schema.of(
                Field.of("rank", FieldType.WHOLE),
                Field.of("method", FieldType.TEXT),
                Field.of("settings", FieldType.TEXT),
                Field.of("status", FieldType.TEXT),
                Field.of("measure", FieldType.TEXT),
                Field.of("score", FieldType.NUMERIC),
                Field.of("deviation", FieldType.NUMERIC),
                Field.of("folds", FieldType.WHOLE),
                Field.of("p_value", FieldType.NUMERIC),
                Field.of("seconds", FieldType.NUMERIC),
                Field.of("size", FieldType.WHOLE),
                Field.of("proposal", FieldType.TEXT),
                Field.of("test_score", FieldType.NUMERIC),
                Field.of("note", FieldType.TEXT)));
        for (Entry entry : ranks.ordered(entries)) {
            Standing standing = entry.standing(ranks.pValue(entry, best));
            String proposal = entry == best
                    ? (entry == simplest && best.folds() > 1 ? "best and simplest" : "best")
                    : entry == simplest ? "simplest" : null;
            table.whole(table.rows() + 1L)
                    .text(standing.method())
                    .text(standing.settings())
                    .text(standing.status())
                    .text(ranks.measure().id())
                    .number(requireNonNullElse(standing.score(), Double.NaN))
                    .number(requireNonNullElse(standing.deviation(), Double.NaN))
                    .whole(standing.folds())
                    .number(requireNonNullElse(standing.pValue(), Double.NaN))
                    .number(requireNonNullElse(standing.seconds(), Double.NaN))
                    .whole(requireNonNullElse(standing.size(), Column.Whole.MISSING))
                    .text(proposal)
                    .number(proposal == null ? Double.NaN : finalScore.applyAsDouble(entry))
                    .text(standing.note())
                    .endRow();
        }
        return table.build();
    }
}
