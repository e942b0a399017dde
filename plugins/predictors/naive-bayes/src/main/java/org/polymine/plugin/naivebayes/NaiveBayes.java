package org.polymine.plugin.naivebayes;

import java.util.BitSet;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.features.Training;
import org.polymine.kernels.words.Sheet;

/**
 * Naive Bayes, with normal densities for numbers (John and Langley 1995) or the multinomial model for counts (McCallum
 * and Nigam, "A comparison of event models for naive Bayes text classification", 1998). Priors are not smoothed, and a
 * missing value drops out. Time is in rows x columns.
 */
@Component
public final class NaiveBayes implements Algorithm<NaiveBayes.Params> {
    /** What numeric inputs stand for. */
    public enum Numbers {
        AUTO,
        GAUSSIAN,
        MULTINOMIAL
    }

    /** A row counts as many times as its weight. */
    public record Params(
            @Param(
                    help =
                            "Whether numbers are measurements (gaussian) or counts, such as of words (multinomial). With auto, only the columns of term-vectors are counts.",
                    defaultValue = "auto")
            Numbers numbers,

            @Param(
                    help = "What is added to each count within a class, so that no probability is 0.",
                    defaultValue = "1",
                    range = "[0.000001, 1000000]",
                    search = "0.1")
            double smoothing) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "naive-bayes",
                "Naive Bayes",
                "Predicts a class quickly, by taking each input as separate evidence.",
                MiningFunction.CLASSIFICATION,
                Training.CAPABILITIES,
                "G. H. John and P. Langley, Estimating continuous distributions in Bayesian classifiers, UAI 1995");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        Training data = new Training(input);
        Evidence evidence = new Evidence(data);
        Frequencies frequencies = new Frequencies(data, params.smoothing(), evidence);
        BitSet used = new BitSet();
        for (int index = 0; index < data.inputs().size(); index++) {
            context.progress((double) index / data.inputs().size());
            if (params.numbers() == Numbers.AUTO
                    ? data.column(index).isSparse()
                    : params.numbers() == Numbers.MULTINOMIAL && data.column(index) instanceof Column.Quantity) {
                used.set(index, frequencies.countWord(index));
            } else if (data.varies(index)) {
                used.set(index);
                if (data.column(index) instanceof Column.Nominal) {
                    frequencies.addCategories(index);
                } else {
                    Densities.add(data, index, evidence);
                }
            }
        }
        frequencies.addWords();
        Result result = Result.of("classes", priors(data));
        return (used.isEmpty() ? result : result.with("distributions", evidence.report()))
                .with("network", evidence.network())
                .withWarnings(data.idleWarning(index -> !used.get(index)));
    }

    private static Report priors(Training data) {
        Sheet sheet = new Sheet().text("class").number("count", "prior");
        double[] weights = data.classWeights();
        double total = data.totalWeight();
        for (int ofClass = 0; ofClass < weights.length; ofClass++) {
            sheet.add(data.className(ofClass), weights[ofClass], weights[ofClass] / total);
        }
        return sheet.report();
    }
}
