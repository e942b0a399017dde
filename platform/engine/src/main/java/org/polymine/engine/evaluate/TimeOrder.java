package org.polymine.engine.evaluate;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.polymine.api.Derivation;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.input.Roles;
import org.polymine.engine.mine.Fit;
import org.polymine.engine.mine.Learner;
import org.polymine.engine.work.RunContext;

/**
 * The rows and the way to hold them out, for recipes whose preparation may look back in time. That needs to be given the
 * time, and must not be tested on the past of its own training rows, as random folds would.
 */
public record TimeOrder(Table data, Validation validation) {
    public static TimeOrder of(
            List<Learner> learners, Table data, Validation asked, RunContext context, Consumer<String> note) {
        List<Learner> reading = learners.stream()
                .filter(Learner::prepares)
                .filter(Learner::readsOtherRoles)
                .toList();
        Validation.HoldOut guides = asked.asHoldOut(0.5);
        boolean random = asked.guide().isEmpty() && !(asked instanceof Validation.TestData);
        Optional<String> found = random
                ? reading.stream()
                        .flatMap(learner -> times(learner, data, context))
                        .findFirst()
                : Optional.empty();
        found.ifPresent(
                time -> note.accept("The preparation looks back in time, so rows were held out in the order of '" + time
                        + "', and not at random."));
        Validation validation = found.<Validation>map(time -> asked instanceof Validation.CrossValidation folds
                        ? new Validation.TimeOrdered(time, folds.folds())
                        : new Validation.HoldOut(((Validation.HoldOut) asked).share(), 1, null, time))
                .orElse(asked);
        Schema schema = Evaluation.withoutGuide(data.schema(), validation);
        String time = found.orElse(guides.orderBy());
        if (time != null && !reading.isEmpty() && schema.withRole(Role.TIME).isEmpty()) {
            schema = Roles.assign(schema, Map.of(schema.field(time).name(), Role.TIME));
        }
        return new TimeOrder(new Table(schema, data.columns()), validation);
    }

    /** Only a fit tells whether, and by which column, a preparation looks back. Nothing else of that fit is used. */
    private static Stream<String> times(Learner learner, Table data, RunContext context) {
        try {
            Fit fit =
                    learner.prepare(learner.examples(data, warning -> {}).table(), context.branch(-2, fraction -> {}));
            return requireNonNull(fit.model()).derivations().stream()
                    .filter(Derivation::acrossRows)
                    .flatMap(derivation -> derivation.inputs().stream())
                    .filter(input -> input.role() == Role.TIME
                            && data.schema().find(input.name()).isPresent())
                    .map(Field::name);
        } catch (RefusedException unfit) {
            // The folds will say so.
            return Stream.empty();
        }
    }
}
