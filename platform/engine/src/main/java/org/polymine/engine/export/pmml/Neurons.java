package org.polymine.engine.export.pmml;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.polymine.api.Link;
import org.polymine.api.Network;
import org.polymine.engine.export.formula.Formula;

/** The body of PMML's neural network. A neuron's id is its layer and its position, with the inputs as layer 0. */
final class Neurons {
    private Neurons() {}

    static Tag addTo(Tag model, Network network, List<Formula.Ref> inputs, List<Network.Layer> layers) {
        model.add(new Tag("NeuralInputs")
                .add(IntStream.range(0, inputs.size())
                        .mapToObj(position -> new Tag("NeuralInput", "id", id(0, position))
                                .add(derived(Expressions.of(inputs.get(position)))))));
        for (int index = 0; index < layers.size(); index++) {
            int number = index + 1;
            Network.Layer layer = layers.get(index);
            boolean scales = network.predictsClasses() && number == layers.size();
            model.add(new Tag(
                            "NeuralLayer",
                            "activationFunction",
                            layer.activation() == Network.Activation.RADIAL
                                    ? "radialBasis"
                                    : layer.activation().name().toLowerCase(Locale.ROOT),
                            "normalizationMethod",
                            !scales ? "none" : network.link() == Link.SOFTMAX ? "softmax" : "simplemax")
                    .add(IntStream.range(0, layer.units().size())
                            .mapToObj(position -> neuron(layer, number, position))));
        }
        String target = network.target().name();
        return model.add(new Tag("NeuralOutputs")
                .add(IntStream.range(0, network.outputs())
                        .mapToObj(output -> new Tag("NeuralOutput", "outputNeuron", id(layers.size(), output))
                                .add(derived(
                                        network.predictsClasses()
                                                ? new Tag(
                                                        "NormDiscrete",
                                                        "field",
                                                        target,
                                                        "value",
                                                        network.target()
                                                                .labels()
                                                                .get(output))
                                                : new Tag("FieldRef", "field", target))))));
    }

    private static Tag neuron(Network.Layer layer, int number, int position) {
        Network.Unit unit = layer.units().get(position);
        boolean radial = layer.activation() == Network.Activation.RADIAL;
        boolean flat = unit.sources().size() == 0 || unit.bias() == 0;
        Tag neuron = radial
                ? new Tag("Neuron", "id", id(number, position), "width", flat ? 1e150 : 1 / Math.sqrt(2 * unit.bias()))
                : new Tag("Neuron", "id", id(number, position), "bias", unit.bias());
        return unit.sources().size() == 0
                ? neuron.add(new Tag("Con", "from", id(number - 1, 0), "weight", 0))
                : neuron.add(IntStream.range(0, unit.sources().size())
                        .mapToObj(at -> new Tag(
                                "Con",
                                "from",
                                id(number - 1, unit.sources().get(at)),
                                "weight",
                                unit.weights().get(at))));
    }

    private static Tag derived(Tag expression) {
        return new Tag("DerivedField", "optype", "continuous", "dataType", "double").add(expression);
    }

    private static String id(int layer, int position) {
        return layer + "," + position;
    }
}
