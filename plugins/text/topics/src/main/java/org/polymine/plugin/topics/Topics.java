package org.polymine.plugin.topics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.ColumnName;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.RefusedException;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.progress.Progress;
import org.polymine.kernels.text.TextColumns;
import org.polymine.kernels.words.Phrases;

/**
 * Topics by non-negative matrix factorisation of the texts' TF-IDF vectors (Lee and Seung 1999; Xu, Liu and Gong 2003). A
 * round takes time in topics x (words of all texts + topics x (texts + terms)).
 */
@Component
public final class Topics implements Algorithm<Topics.Params> {
    private static final long MAX_CELLS = 50_000_000;

    /** Prepared with term-vectors, it reads those terms, and so has their languages and stems. */
    public record Params(
            @Param(help = TextColumns.HELP) List<ColumnName> columns,

            @Param(help = "How many topics to find.", defaultValue = "10", range = "[1, 200]")
            int k,

            @Param(help = "Further words to drop, with commas or spaces between.") @Nullable
            String stopWords,

            @Param(
                    help = "How many terms to list for each topic.",
                    defaultValue = "15",
                    range = "[1, 1000]",
                    advanced = true)
            int terms,

            @Param(
                    help = "From how many random starts to take the best.",
                    defaultValue = "4",
                    range = "[1, 50]",
                    advanced = true)
            int restarts) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "topics",
                "Topics",
                "Finds the themes of many texts, the words that mark each, and which texts are about which.",
                MiningFunction.DESCRIPTION,
                Set.of(Capability.NUMERIC_INPUTS, Capability.NOMINAL_INPUTS, Capability.MISSING_VALUES),
                "W. Xu, X. Liu and Y. Gong, Document clustering based on non-negative matrix factorization, SIGIR 2003");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        List<String> notes = new ArrayList<>();
        Corpus corpus = Corpus.of(input, params, notes, context);
        int count = Math.min(params.k(), Math.min(corpus.terms().size(), input.rows()));
        if ((long) count * (input.rows() + corpus.terms().size()) > MAX_CELLS) {
            throw new RefusedException(
                    "Topics times texts and terms may come to at most 50 million. Lower k, or use a sample of the rows.");
        }
        Progress progress = new Progress(context, 0, 1);
        Factors best = Collections.min(
                context.parallel(params.restarts(), start -> {
                    Factors factors = new Factors(corpus.columns(), count, context.random(start), context);
                    progress.advance(1.0 / params.restarts());
                    return factors;
                }),
                Comparator.comparingDouble(Factors::loss));
        Parts parts = new Parts(input, corpus, best);
        if (parts.count() < params.k()) {
            notes.add("The texts hold only " + Phrases.count(parts.count(), "topic") + ", and not " + params.k() + ".");
        }
        return parts.result(params.terms()).withWarnings(notes);
    }
}
