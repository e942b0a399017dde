package org.polymine.engine.cluster;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.polymine.api.Drawing;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.method.CountRange;
import org.polymine.engine.mine.Fit;
import org.polymine.engine.mine.Learner;
import org.polymine.engine.result.Part;
import org.polymine.engine.table.TableBuilder;
import org.polymine.engine.work.RunContext;

/**
 * Clusters for each of some values of k. Each gets the seed that it would get alone, so asking for that k gives the same clusters.
 *
 * @param best that of the greatest silhouette, and of equals the least k
 * @param part the measures of all
 */
record CountSearch(Candidate best, int chosen, Part part) {
    static CountSearch of(Map<Integer, Learner> learners, Table data, RunContext context) {
        Map<Integer, Map<String, Double>> measured = new LinkedHashMap<>();
        Candidate best = null;
        int chosen = 0;
        for (Map.Entry<Integer, Learner> entry : learners.entrySet()) {
            int done = measured.size();
            Fit fit = entry.getValue()
                    .fit(data, context.reporting(fraction -> context.progress((done + fraction) / learners.size())));
            Candidate candidate = Candidate.of(entry.getValue(), fit, data, context);
            measured.put(entry.getKey(), candidate.quality());
            if (best == null
                    || candidate.silhouette().overall() > best.silhouette().overall()) {
                best = candidate;
                chosen = entry.getKey();
            }
        }
        return new CountSearch(requireNonNull(best), chosen, part(measured, chosen));
    }

    private static Part part(Map<Integer, Map<String, Double>> measured, int chosen) {
        List<String> measures = List.copyOf(requireNonNull(measured.get(chosen)).keySet());
        TableBuilder table = new TableBuilder(new Schema(Stream.concat(
                        Stream.of(Field.of(CountRange.K, FieldType.WHOLE)),
                        measures.stream().map(name -> Field.of(name, FieldType.NUMERIC)))
                .toList()));
        measured.forEach((count, quality) -> {
            table.whole(count);
            quality.values().forEach(table::number);
            table.endRow();
        });
        Drawing.Guide guide = new Drawing.Guide("kept", true, chosen);
        return Part.drawn(
                "search",
                table.build(),
                Drawing.Plot.of("Silhouette: higher is better", CountRange.K, Drawing.Layer.line("silhouette"))
                        .with(guide),
                Drawing.Plot.of("Inertia: look for a bend", CountRange.K, Drawing.Layer.line("inertia"))
                        .with(guide));
    }
}
