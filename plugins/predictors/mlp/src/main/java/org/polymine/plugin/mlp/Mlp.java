package org.polymine.plugin.mlp;

import java.util.List;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.RefusedException;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.features.Encoder;
import org.polymine.kernels.features.Folds;
import org.polymine.kernels.features.Terms;
import org.polymine.kernels.features.Training;

/**
 * Layers of rectified units, trained by back-propagation (Rumelhart, Hinton and Williams 1986) with Adam's steps (Kingma
 * and Ba 2015). Training stops once the loss on held-out rows has stopped falling.
 *
 * <p>An epoch takes time in rows x weights.
 */
@Component
public final class Mlp implements Algorithm<Mlp.Params> {
    private static final long MAX_WEIGHTS = 2_000_000;

    /** One row in this many is held out. */
    private static final int HELD_SHARE = 7;

    /** With fewer rows, too few would be held out to tell when to stop. */
    private static final int LEAST_ROWS_TO_HOLD = 100;

    /** Up to this many rows, those held out are worth a second training. */
    private static final int MOST_ROWS_TO_RETRAIN = 5000;

    /** A row's weight multiplies its loss. */
    public record Params(
            @Param(
                    help = "The number of units in each hidden layer.",
                    defaultValue = "48",
                    range = "[1, 512]",
                    search = {"12", "128"})
            int hidden,

            @Param(help = "The number of hidden layers.", defaultValue = "1", range = "[1, 4]", search = "2")
            int layers,

            @Param(
                    help = "Weight decay: this times half the sum of the squared weights is added to the summed loss.",
                    defaultValue = "0.3",
                    range = "[0, 1000]",
                    search = "3")
            double decay,

            @Param(help = "The most passes over the rows.", defaultValue = "200", range = "[1, )")
            int maxEpochs,

            @Param(
                    help = "Training stops after this many passes with no gain on held-out rows; 0 holds none out.",
                    defaultValue = "12",
                    range = "[0, )",
                    advanced = true)
            int patience,

            @Param(help = "The size of a step.", defaultValue = "0.005", range = "(0, 1]", advanced = true)
            double learningRate) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "mlp",
                "Neural network",
                "Predicts a class or a number with layers of units, which can learn curves and interactions.",
                MiningFunction.PREDICTION,
                Training.CAPABILITIES,
                "D. E. Rumelhart, G. E. Hinton and R. J. Williams, Learning representations by back-propagating errors, Nature 323, 1986");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        Training data = new Training(input);
        Terms terms = new Terms(data, Terms.Coding.ALL_LABELS, 1, context);
        if ((long) terms.size() * params.hidden() > MAX_WEIGHTS) {
            throw new RefusedException(
                    "The inputs make " + terms.size() + " terms, so the network would have more than 2 million weights."
                            + " Lower hidden, or leave columns out.");
        }
        Encoder encoder = new Encoder(terms);
        Lesson lesson = new Lesson(data, encoder.design(context));
        int[] all = IntStream.range(0, data.rows()).toArray();
        boolean stopsEarly = params.patience() > 0 && data.rows() >= LEAST_ROWS_TO_HOLD;
        Folds folds = new Folds(data, HELD_SHARE, context.random(0));
        int[] held = stopsEarly ? folds.held(0) : new int[0];
        Course course = new Course(lesson, stopsEarly ? folds.rest(0) : all, held, params, context);
        Perceptron trained = course.run(params.maxEpochs());
        Result result = terms.size() > 1
                ? Result.of("importance", Importance.of(terms, lesson, trained, stopsEarly ? held : all, context))
                        .with("epochs", course.history())
                : Result.of("epochs", course.history());
        Perceptron kept = stopsEarly && data.rows() <= MOST_ROWS_TO_RETRAIN
                ? new Course(lesson, all, new int[0], params, context).run(course.bestEpoch())
                : trained;
        return result.with("network", kept.toNetwork(encoder, data))
                .withFigure("epochs", course.bestEpoch())
                .withWarnings(terms.warnings())
                .withWarnings(
                        stopsEarly && course.bestEpoch() == params.maxEpochs()
                                ? List.of("The network was still improving when training stopped. Raise max-epochs.")
                                : List.of());
    }
}
