package org.polymine.service.comparison;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What differs between two runs. Values are compared exactly; timings and warnings are not compared.
 *
 * @param equal whether both succeeded with the same results
 * @param changes sentences that sum up how the results differ; empty only where they are equal
 * @param inputs all that differed going in
 * @param steps those with a result in both runs
 */
public record Comparison(
        long before, long after, boolean equal, List<String> changes, List<Input> inputs, List<StepOutput> steps) {
    /**
     * One thing that went in. A side is null where that run had no such thing.
     *
     * @param kind data, plugin, parameter, role, step, seed or platform
     */
    public record Input(
            String kind,
            String subject,
            @Nullable String before,
            @Nullable String after) {}

    /**
     * What one step gave in the two runs.
     *
     * @param step as the later run calls it
     * @param figures all of them, changed or not
     */
    public record StepOutput(
            String step, String kind, boolean modelChanged, List<Figure> figures, List<PartOutput> parts) {}

    public record Figure(
            String name, @Nullable Double before, @Nullable Double after) {
        public boolean differs() {
            return !Objects.equals(before, after);
        }
    }

    /**
     * One part that both results have.
     *
     * @param noun what one row is, such as "rule"
     * @param matchedBy the columns that pair its rows; empty where their places do
     */
    public record PartOutput(
            String name,
            String noun,
            List<String> matchedBy,
            long rowsBefore,
            long rowsAfter,
            long gained,
            long lost,
            long changed,
            long repredicted) {
        public long count(Difference.Kind kind) {
            return switch (kind) {
                case GAINED -> gained;
                case LOST -> lost;
                case REPREDICTED -> repredicted;
                case CHANGED -> changed;
            };
        }
    }
}
