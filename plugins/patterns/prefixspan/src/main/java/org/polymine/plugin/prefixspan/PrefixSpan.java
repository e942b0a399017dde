package org.polymine.plugin.prefixspan;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Context;
import org.polymine.api.Dataset;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Result;
import org.polymine.api.SequentialPatterns;
import org.polymine.api.SequentialRules;
import org.polymine.api.Table;
import org.polymine.kernels.patterns.Confidence;
import org.polymine.kernels.progress.Progress;

/**
 * PrefixSpan (Pei et al. 2001) with pseudo-projection. A pattern grows by one item at a time, which joins its last element
 * or begins a new one, and only the rest of the sequences that hold it is searched.
 *
 * <p>Time is two passes over that rest for each pattern. Memory is, for each thread and depth, at most two ints for each
 * item in it.
 *
 * <p>Closed and maximal patterns are found directly, after BIDE (Wang and Han 2004). The limits on time are those of
 * cSPADE (Zaki 2000).
 */
@Component
public final class PrefixSpan implements Algorithm<SequenceParams> {
    private static final double SEARCH_ENDS = 0.8;

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "prefixspan",
                "PrefixSpan",
                "Finds items that follow one another in many sequences, and rules that say what comes next.",
                MiningFunction.SEQUENCE,
                Set.of(),
                "J. Pei et al., PrefixSpan: mining sequential patterns efficiently by prefix-projected pattern growth,"
                        + " ICDE 2001");
    }

    @Override
    public Class<SequenceParams> parameterType() {
        return SequenceParams.class;
    }

    @Override
    public Result run(Table input, SequenceParams params, Context context) {
        TimeLimits limits = TimeLimits.of(params, input.schema().fields().get(1).type());
        int sequences = Events.countSequences(input);
        Minimums minimums = new Minimums(params, sequences);
        Events events = new Events(input, minimums.count());
        Timing timing = new Timing(events, limits, context);
        List<Projection> roots = new Projector(events, timing).singleItems();
        Findings findings = new Findings(events.labels(), params, minimums, context);
        List<Confidence> rejected =
                Stripes.map(roots, new Progress(context, 0, SEARCH_ENDS), context, (number, stripe) -> {
                    try (Findings.Sink sink = findings.sink(number)) {
                        PatternSearch search =
                                new PatternSearch(events, timing, params, minimums.count(), sink, context);
                        stripe.forEach(search::grow);
                        return sink.finish();
                    }
                });
        EmptyResults empty = new EmptyResults(input, params, limits, context);
        Dataset patterns = findings.patterns();
        Result result = Result.of("patterns", new SequentialPatterns(sequences, patterns))
                .withFigure("min_count", minimums.count())
                .withWarnings(patterns.rowCount() == 0 ? List.of(empty.whyNoPatterns(minimums.count())) : List.of());
        if (!params.rules()) {
            return result;
        }
        Dataset rules = new RuleEndings(events, timing, context)
                .complete(findings.draftRules(), roots, new Progress(context, SEARCH_ENDS, 1));
        Confidence best = rejected.stream().max(Comparator.naturalOrder()).orElse(Confidence.NONE);
        return result.with("rules", new SequentialRules(sequences, rules))
                .withWarnings(rules.rowCount() == 0 ? List.of(empty.whyNoRules(minimums.count(), best)) : List.of());
    }
}
