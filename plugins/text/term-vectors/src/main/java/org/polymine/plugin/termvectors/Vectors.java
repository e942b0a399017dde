package org.polymine.plugin.termvectors;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Deriver;
import org.polymine.api.Doubles;
import org.polymine.api.Table;
import org.polymine.kernels.stored.Packer;
import org.polymine.kernels.stored.Unpacker;
import org.polymine.kernels.text.TermCounts;
import org.polymine.kernels.text.TextColumns;
import org.polymine.kernels.text.TfIdf;

/** The terms that were learned of one column of text, each with its rarity. */
record Vectors(Splitting splitting, TermVectors.Weighting weighting, List<String> terms, Doubles rarities)
        implements Deriver {
    @Override
    public List<Column> derive(Table rows, Context context) {
        Set<String> known = new HashSet<>(terms);
        TermCounts found = splitting.count(
                TextColumns.texts(rows, rows.schema().fields().get(0).name()), known::contains, context);
        List<Column.Numeric> counts = terms.stream().map(found::column).toList();
        return List.copyOf(
                switch (weighting) {
                    case AUTO, COUNTS -> counts;
                    case BINARY ->
                        counts.stream()
                                .map(term -> TfIdf.changed(term, (row, count) -> 1))
                                .toList();
                    case TF_IDF -> TfIdf.weigh(counts, rarities::get);
                    case LOG_TF_IDF ->
                        TfIdf.weigh(
                                counts.stream()
                                        .map(term -> TfIdf.changed(term, (row, count) -> 1 + Math.log(count)))
                                        .toList(),
                                rarities::get);
                });
    }

    byte[] bytes() {
        Packer out = new Packer();
        out.texts(List.of(splitting.language().name(), splitting.pattern(), weighting.name()));
        out.texts(splitting.stopWords());
        out.whole(splitting.ngrams());
        out.texts(terms);
        out.numbers(rarities.toArray());
        return out.bytes();
    }

    static Vectors read(Unpacker in) {
        List<String> words = in.texts();
        return new Vectors(
                new Splitting(Language.valueOf(words.get(0)), words.get(1), in.texts(), in.whole()),
                TermVectors.Weighting.valueOf(words.get(2)),
                in.texts(),
                Doubles.of(in.numbers()));
    }
}
