package org.polymine.plugin.bayesianmixture;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.polymine.api.Clusters.Axis;
import org.polymine.api.Drawing;
import org.polymine.api.Report;
import org.polymine.kernels.space.Grouping;
import org.polymine.kernels.words.Listing;
import org.polymine.kernels.words.Sheet;

/** Shows what a mixture's classes are, and which other mixtures were considered. */
final class MixtureReports {
    private MixtureReports() {}

    /** Each class's share, then the mean and deviation of each number, and the chance of each label as its mean. */
    static Report classes(Attributes attributes, Mixture mixture, Grouping grouping) {
        Sheet sheet = new Sheet()
                .whole("cluster")
                .number("share")
                .text("column", "value")
                .number("mean", "deviation");
        List<Integer> byNumber = IntStream.range(0, mixture.size())
                .boxed()
                .sorted(Comparator.comparingInt(grouping::number))
                .toList();
        List<Axis> axes = attributes.space.axes();
        for (int group : byNumber) {
            Kind kind = mixture.components().get(group);
            double[] centre = attributes.centre(kind);
            for (int index = 0; index < axes.size(); index++) {
                Axis axis = axes.get(index);
                Integer label = axis.label();
                int number = Arrays.binarySearch(attributes.numbers, index);
                sheet.add(
                        grouping.number(group),
                        kind.share,
                        axis.field().name(),
                        label == null ? null : axis.field().labels().get(label),
                        attributes.space.restore(index, centre[index]),
                        number < 0 ? Double.NaN : axis.scale() * Math.sqrt(kind.covariance.get(number, number)));
            }
        }
        return sheet.report();
    }

    /** Each candidate's probability is that among them, where all are equally probable beforehand. */
    static Report candidates(List<Fit> fits, int kept) {
        double least = fits.stream().mapToDouble(Fit::bic).min().orElseThrow();
        ToDoubleFunction<Fit> odds = fit -> Math.exp((least - fit.bic()) / 2);
        double total = fits.stream().mapToDouble(odds).sum();
        Report report = new Listing<>(fits)
                .whole("k", fit -> fit.mixture().size())
                .text("covariance", fit -> fit.mixture().isCorrelated() ? "full" : "diagonal")
                .whole("parameters", fit -> fit.mixture().parameters())
                .number("log_likelihood", Fit::logLikelihood)
                .number("bic", Fit::bic)
                .number("probability", fit -> odds.applyAsDouble(fit) / total)
                .report();
        return fits.stream().allMatch(fit -> fit.mixture().size() == kept)
                ? report
                : report.drawn(Drawing.Plot.of("BIC: lower is more probable", "k", Drawing.Layer.line("bic"))
                        .colouredBy("covariance")
                        .with(new Drawing.Guide("kept", true, kept)));
    }
}
