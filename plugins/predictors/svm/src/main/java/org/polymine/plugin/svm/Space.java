package org.polymine.plugin.svm;

import java.util.List;
import java.util.random.RandomGenerator;
import org.polymine.api.Network;
import org.polymine.api.Result;

/** Where a machine draws its flat boundary: among the inputs, or in the space of a kernel. */
sealed interface Space permits LinearSpace, KernelSpace {
    /** Machines as units of a network, and the layers that they read. */
    record Wiring(List<Network.Layer> hidden, List<Network.Unit> units) {}

    /** Several threads may call it at once. */
    Machine solve(Problem problem, RandomGenerator random);

    Wiring wire(List<Machine> machines);

    /** Adds what more there is to show. */
    Result explain(Result result, List<String> names, List<Machine> machines);
}
