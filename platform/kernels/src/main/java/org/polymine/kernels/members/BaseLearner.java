package org.polymine.kernels.members;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.Fitted;
import org.polymine.api.Method;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.kernels.features.Training;
import org.polymine.kernels.features.Urn;
import org.polymine.kernels.words.Phrases;

/** Another method that an ensemble trains. One that takes no weights gets rows that are drawn in proportion to them. */
public final class BaseLearner {
    private final Method method;
    private final Descriptor descriptor;
    private final Context context;

    public BaseLearner(Method method, Context context) {
        this.method = method;
        this.context = context;
        descriptor = context.describe(method);
    }

    /** Rows with a weight of 0 are left out. {@code stream} must differ among the fits of one run. */
    public Fitted fit(Table rows, double[] weights, long stream) {
        if (descriptor.can(Capability.WEIGHTS)) {
            return context.fit(method, rows.withWeights(weights), stream);
        }
        int[] counts = Arrays.stream(weights).allMatch(weight -> weight == weights[0])
                ? Arrays.stream(weights).mapToInt(weight -> 1).toArray()
                : new Urn(weights).counts(weights.length, context.random(~stream));
        return fit(rows, counts, 1, stream);
    }

    /** Takes each row so many times, and where the method takes weights, each time with this one. */
    public Fitted fit(Table rows, int[] counts, double weight, long stream) {
        if (descriptor.can(Capability.WEIGHTS)) {
            return fit(
                    rows,
                    Arrays.stream(counts).mapToDouble(count -> count * weight).toArray(),
                    stream);
        }
        List<Field> fields = rows.schema().fields().stream()
                .filter(field -> field.role() != Role.WEIGHT)
                .toList();
        Table unweighted = new Table(
                new Schema(fields),
                fields.stream().map(field -> rows.column(field.name())).toList());
        int[] repeated = IntStream.range(0, counts.length)
                .flatMap(row -> IntStream.range(0, counts[row]).map(copy -> row))
                .toArray();
        return context.fit(method, unweighted.select(repeated), stream);
    }

    /** Names the inputs that the method cannot take, since its own warnings are dropped. */
    public List<String> warnings(Training data) {
        List<String> unread = data.inputs().stream()
                .filter(input -> !descriptor.can(
                        input.type().isQuantity() ? Capability.NUMERIC_INPUTS : Capability.NOMINAL_INPUTS))
                .map(Field::name)
                .toList();
        return unread.isEmpty()
                ? List.of()
                : List.of(descriptor.id() + " cannot take " + Phrases.some(unread)
                        + ", and learned from the other inputs.");
    }
}
