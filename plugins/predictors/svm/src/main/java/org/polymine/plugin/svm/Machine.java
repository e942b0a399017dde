package org.polymine.plugin.svm;

import java.util.ArrayList;
import java.util.List;
import org.polymine.api.Network;
import org.polymine.api.Result;
import org.polymine.kernels.words.Phrases;
import org.polymine.kernels.words.Sheet;

/**
 * One trained machine.
 *
 * @param function its sum, over the design's columns for a linear machine, or else over the kernels of training rows
 */
record Machine(Network.Unit function, int rows, int supportVectors, boolean converged) {

    /** The parts that a person reads, with a name for each machine. */
    static Result describe(List<String> names, List<Machine> machines, Space space) {
        Sheet sheet = new Sheet().text("machine").whole("rows", "support_vectors");
        List<String> unfinished = new ArrayList<>();
        for (int index = 0; index < machines.size(); index++) {
            Machine machine = machines.get(index);
            sheet.add(names.get(index), machine.rows(), machine.supportVectors());
            if (!machine.converged()) {
                unfinished.add(names.get(index));
            }
        }
        return space.explain(Result.of("machines", sheet.report()), names, machines)
                .withWarnings(
                        unfinished.isEmpty()
                                ? List.of()
                                : List.of("Training stopped before it converged for " + Phrases.some(unfinished)
                                        + ". A lower cost converges sooner."));
    }
}
