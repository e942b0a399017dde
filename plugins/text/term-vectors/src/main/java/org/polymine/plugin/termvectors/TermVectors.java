package org.polymine.plugin.termvectors;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Column;
import org.polymine.api.ColumnName;
import org.polymine.api.Context;
import org.polymine.api.Derivation;
import org.polymine.api.Deriver;
import org.polymine.api.Descriptor;
import org.polymine.api.Doubles;
import org.polymine.api.Drawing;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.kernels.prepare.NewNames;
import org.polymine.kernels.stored.Unpacker;
import org.polymine.kernels.text.TermCounts;
import org.polymine.kernels.text.TextColumns;
import org.polymine.kernels.text.TfIdf;
import org.polymine.kernels.text.Words;
import org.polymine.kernels.words.Listing;
import org.polymine.kernels.words.Phrases;

/**
 * The vector space model (Salton, Wong and Yang 1975): a sparse column for each term of the training texts. A term that
 * training never saw is passed over. Time and memory are linear in the text.
 */
@Component
public final class TermVectors implements Algorithm<TermVectors.Params> {
    private static final int FORMAT = 1;

    /** What a cell holds. */
    public enum Weighting {
        AUTO,
        COUNTS,
        BINARY,
        TF_IDF,
        LOG_TF_IDF;

        /** The distance between two texts' counts says little but how their lengths differ. */
        Weighting settled(Context context) {
            boolean byDistance = context.preparesFor()
                    .filter(method -> method.can(Capability.DISTANCES)
                            || method.function() == MiningFunction.CLUSTERING
                            || method.function() == MiningFunction.DEVIATION)
                    .isPresent();
            return this != AUTO ? this : byDistance ? LOG_TF_IDF : COUNTS;
        }

        double rarity(int rowsWithTerm, int rows) {
            return this == LOG_TF_IDF ? TfIdf.steepRarity(rowsWithTerm, rows) : TfIdf.rarity(rowsWithTerm, rows);
        }
    }

    /** Several columns of text each get terms of their own. */
    public record Params(
            @Param(help = TextColumns.HELP) List<ColumnName> columns,

            @Param(
                    help =
                            "What a cell holds. tf-idf favours rare terms and evens out lengths, and log-tf-idf also damps repeats. Auto is log-tf-idf for clusters, deviations and nearest neighbours, and otherwise counts.",
                    defaultValue = "auto")
            Weighting weighting,

            @Param(
                    help =
                            "A language drops its commonest words and cuts the others to their stems. Auto keeps every word, and splits Chinese and Korean by dictionary.",
                    defaultValue = "auto")
            Language language,

            @Param(
                    help = "The most terms to keep of each text column, those in the most rows first.",
                    defaultValue = "10000",
                    range = "[1, 100000]")
            int maxTerms,

            @Param(help = "In how many rows a term must occur.", defaultValue = "1", range = "[1, )")
            int minRows,

            @Param(
                    help = "The greatest share of the rows that a term may occur in.",
                    defaultValue = "1",
                    range = "(0, 1]",
                    advanced = true)
            BigDecimal maxShare,

            @Param(
                    help = "The most neighbouring words that make one term.",
                    defaultValue = "1",
                    range = "[1, 3]",
                    advanced = true)
            int ngrams,

            @Param(help = "Further words to drop, with commas or spaces between.", advanced = true) @Nullable
            String stopWords,

            @Param(
                    help = "A regular expression for a word in the lower-case text, such as [a-z0-9]+.",
                    insteadOf = "language",
                    advanced = true)
            @Nullable
            String pattern) {}

    private record Term(String column, String name, String term, Column.Numeric counts) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "term-vectors",
                "Term vectors",
                "Turns text into a column for each word, so that classifiers and clusterers can learn from it.",
                MiningFunction.PREPARATION,
                TextColumns.capabilities(),
                "G. Salton, A. Wong and C. S. Yang, A vector space model for automatic indexing, Communications of the ACM 18, 1975");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        List<String> notes = new ArrayList<>();
        Splitting splitting = new Splitting(
                params.language(),
                requireNonNullElse(params.pattern(), ""),
                List.copyOf(Words.listed(params.stopWords())),
                params.ngrams());
        Weighting weighting = params.weighting().settled(context);
        NewNames names = new NewNames(input.schema());
        List<Transform.Change> changes = new ArrayList<>();
        List<Term> all = new ArrayList<>();
        for (Field text : TextColumns.choose(input, params.columns(), notes::add)) {
            TermCounts counts = splitting.count(TextColumns.texts(input, text.name()), term -> true, context);
            List<String> found = counts.terms(
                    params.minRows(),
                    params.maxShare().multiply(BigDecimal.valueOf(input.rows())).longValue());
            if (found.isEmpty() || found.size() > params.maxTerms()) {
                notes.add(
                        found.isEmpty()
                                ? "'" + text.name() + "' has no term that the settings keep."
                                : "Of '" + text.name() + "', only the " + Phrases.count(params.maxTerms(), "term")
                                        + " in the most rows were kept. max-terms changes that.");
            }
            List<String> kept = found.stream().limit(params.maxTerms()).toList();
            List<Term> terms = kept.stream()
                    .map(term ->
                            new Term(text.name(), names.claim(text.name() + ":" + term), term, counts.column(term)))
                    .toList();
            Vectors vectors = new Vectors(
                    splitting,
                    weighting,
                    kept,
                    Doubles.of(kept.stream()
                            .mapToDouble(term -> weighting.rarity(counts.rowsWith(term), input.rows()))
                            .toArray()));
            TextColumns.changes(
                            descriptor().id(),
                            text,
                            terms.stream()
                                    .map(term -> Field.of(term.name(), FieldType.NUMERIC))
                                    .toList(),
                            FORMAT,
                            vectors.bytes())
                    .forEach(changes::add);
            all.addAll(terms);
        }
        return Result.of(
                        "terms",
                        new Listing<>(all)
                                .nominal("text", Term::column)
                                .text("term", Term::term)
                                .whole("rows", term -> term.counts().stored())
                                .whole(
                                        "count",
                                        term -> IntStream.range(0, term.counts().stored())
                                                .mapToLong(at ->
                                                        (long) term.counts().storedValue(at))
                                                .sum())
                                .number(
                                        "idf",
                                        term -> weighting.rarity(term.counts().stored(), input.rows()))
                                .text("column", Term::name)
                                .report()
                                .drawn(new Drawing.Bars("The terms in the most rows", "column", List.of("rows"))))
                .with("transform", new Transform(changes))
                .withFigure("terms", all.size())
                .withWarnings(notes);
    }

    @Override
    public Deriver open(Derivation derivation) {
        return Vectors.read(new Unpacker(derivation, FORMAT));
    }
}
