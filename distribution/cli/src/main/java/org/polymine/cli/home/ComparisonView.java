package org.polymine.cli.home;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.table.Cells;
import org.polymine.service.comparison.Comparison;
import org.polymine.service.comparison.Comparison.Figure;
import org.polymine.service.comparison.Comparison.Input;
import org.polymine.service.comparison.Comparison.PartOutput;
import org.polymine.service.comparison.Difference;

/** Prints what differs between two runs. */
final class ComparisonView {
    private final HomeClient client;
    private final String path;
    private final Comparison comparison;

    private record InStep<T>(String step, T item) {}

    ComparisonView(HomeClient client, long before, long after) throws IOException {
        this.client = client;
        this.path = "runs/" + before + "/compare/" + after;
        this.comparison = client.get(path, Comparison.class);
    }

    boolean isEqual() {
        return comparison.equal();
    }

    void print(Output output) throws IOException {
        if (!output.isForPerson()) {
            output.print(tables());
            return;
        }
        Terminal.println("Runs " + comparison.before() + " and " + comparison.after()
                + (isEqual() ? " gave equal results." : " did not give equal results."));
        for (String change : comparison.changes()) {
            Terminal.println("  " + change);
        }
        if (comparison.inputs().isEmpty()) {
            Terminal.println("The same went into both.");
        } else {
            Terminal.println("");
            Terminal.println("What differed going in:");
            output.print(inputs());
        }
        if (!isEqual() && !comparison.steps().isEmpty()) {
            Terminal.say("'runs compare " + comparison.before() + " " + comparison.after()
                    + " --rows gained' prints such rows; so do lost, changed and repredicted.");
        }
    }

    private Map<String, Table> tables() {
        Map<String, Table> tables = new LinkedHashMap<>();
        Listing<InStep<PartOutput>> parts = new Listing<>(all(Comparison.StepOutput::parts))
                .text("step", InStep::step)
                .text("part", part -> part.item().name())
                .number("rows_before", part -> (double) part.item().rowsBefore())
                .number("rows_after", part -> (double) part.item().rowsAfter());
        Stream.of(Difference.Kind.values())
                .forEach(kind ->
                        parts.number(kind.id(), part -> (double) part.item().count(kind)));
        tables.put("outputs", parts.table());
        tables.put(
                "figures",
                new Listing<InStep<Figure>>(all(Comparison.StepOutput::figures))
                        .text("step", InStep::step)
                        .text("name", figure -> figure.item().name())
                        .number(
                                "before",
                                figure -> requireNonNullElse(figure.item().before(), Double.NaN))
                        .number(
                                "after",
                                figure -> requireNonNullElse(figure.item().after(), Double.NaN))
                        .table());
        tables.put("inputs", inputs());
        return tables;
    }

    private Table inputs() {
        return new Listing<>(comparison.inputs())
                .text("kind", Input::kind)
                .text("subject", Input::subject)
                .text("before", Input::before)
                .text("after", Input::after)
                .table();
    }

    /** Those of the first part that has any, among the parts that the options leave. */
    void printRows(Difference.Kind kind, @Nullable String step, Output output) throws IOException {
        List<InStep<PartOutput>> parts = all(Comparison.StepOutput::parts);
        List<InStep<PartOutput>> allowed = parts.stream()
                .filter(part -> (step == null || part.step().equals(step))
                        && output.part()
                                .map(part.item().name()::equalsIgnoreCase)
                                .orElse(true))
                .sorted(Comparator.comparing(
                                (InStep<PartOutput> part) -> part.item().count(kind) == 0)
                        .thenComparing(part -> !part.item().noun().equals("rule")))
                .toList();
        if (allowed.isEmpty()) {
            throw new RefusedException("The runs have no such part in common. "
                    + (parts.isEmpty()
                            ? String.join(" ", comparison.changes())
                            : "They have "
                                    + parts.stream()
                                            .map(part -> part.item().name() + " in step " + part.step())
                                            .collect(joining(", "))
                                    + "."));
        }
        InStep<PartOutput> chosen = allowed.get(0);
        Terminal.say("Step " + chosen.step() + ", part " + chosen.item().name() + ": "
                + Cells.count(chosen.item().count(kind), chosen.item().noun()) + " " + kind.id() + ".");
        String rows = path + "/" + HomeClient.escaped(chosen.step()) + "/"
                + HomeClient.escaped(chosen.item().name()) + "/" + kind.id();
        if (output.format() == Output.Format.TABLE) {
            output.print(RemoteRows.first(client, rows, chosen.item().count(kind)));
        } else {
            RemoteRows.download(client, rows, output);
        }
    }

    private <T> List<InStep<T>> all(Function<Comparison.StepOutput, List<T>> items) {
        return comparison.steps().stream()
                .flatMap(step -> items.apply(step).stream().map(item -> new InStep<>(step.step(), item)))
                .toList();
    }
}
