package org.polymine.plugin.topics;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Drawing;
import org.polymine.api.Field;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.kernels.prepare.NewNames;
import org.polymine.kernels.text.TextColumns;
import org.polymine.kernels.words.Listing;
import org.polymine.kernels.words.Phrases;

/** The tables and pictures of some factors. Topics are numbered from the largest, and empty ones are dropped. */
final class Parts {
    private static final int LABEL_TERMS = 5;
    private static final int EXCERPT = 200;
    private static final double NOTHING = 1e-9;
    /** A term with less than this share of the mean weight is left over from the search. */
    private static final double FAINT = 0.05;

    private final Table input;
    private final Corpus corpus;
    private final Factors factors;
    /** The summed weight of each factor's terms. */
    private final double[] masses;
    /** For each text, its share of each factor; all 0 where it has no term that counts. */
    private final double[][] shares;

    private final double[] sizes;
    private final int[] order;
    /** The position in that order of each text's main topic, or -1. */
    private final int[] main;

    private record Marker(int topic, int term) {}

    Parts(Table input, Corpus corpus, Factors factors) {
        this.input = input;
        this.corpus = corpus;
        this.factors = factors;
        masses = totals(factors.ofTerms);
        shares = Arrays.stream(factors.ofTexts)
                .map(weights -> {
                    double total = IntStream.range(0, masses.length)
                            .mapToDouble(factor -> weights[factor] * masses[factor])
                            .sum();
                    return IntStream.range(0, masses.length)
                            .mapToDouble(factor -> total > NOTHING ? weights[factor] * masses[factor] / total : 0)
                            .toArray();
                })
                .toArray(double[][]::new);
        sizes = totals(shares);
        order = IntStream.range(0, sizes.length)
                .filter(factor -> sizes[factor] > NOTHING)
                .boxed()
                .sorted(Comparator.comparingDouble(factor -> -sizes[factor]))
                .mapToInt(Integer::intValue)
                .toArray();
        main = Arrays.stream(shares)
                .mapToInt(own -> IntStream.range(0, order.length)
                        .filter(topic -> own[order[topic]] > 0)
                        .boxed()
                        .max(Comparator.comparingDouble(topic -> own[order[topic]]))
                        .orElse(-1))
                .toArray();
    }

    private static double[] totals(double[][] rows) {
        return IntStream.range(0, rows[0].length)
                .mapToDouble(column ->
                        Arrays.stream(rows).mapToDouble(row -> row[column]).sum())
                .toArray();
    }

    int count() {
        return order.length;
    }

    Result result(int listed) {
        List<List<Marker>> markers = IntStream.range(0, count())
                .mapToObj(topic -> markers(topic, Math.max(listed, LABEL_TERMS)))
                .toList();
        List<String> labels = IntStream.range(0, count())
                .mapToObj(topic -> (topic + 1) + ": "
                        + markers.get(topic).stream()
                                .limit(LABEL_TERMS)
                                .map(marker -> corpus.terms().get(marker.term()))
                                .collect(joining(", ")))
                .toList();
        double total = Arrays.stream(sizes).sum();
        long none = Arrays.stream(main).filter(topic -> topic < 0).count();
        return Result.of(
                        "topics",
                        Listing.ofPositions(count())
                                .whole("topic", topic -> topic + 1L)
                                .text("label", labels::get)
                                .number("share", topic -> sizes[order[topic]] / total)
                                .whole(
                                        "texts",
                                        topic -> Arrays.stream(main)
                                                .filter(own -> own == topic)
                                                .count())
                                .report()
                                .drawn(new Drawing.Bars("Share of each topic", "label", List.of("share"))))
                .with(
                        "terms",
                        new Listing<>(markers.stream()
                                        .flatMap(own -> own.stream().limit(listed))
                                        .toList())
                                .whole("topic", marker -> marker.topic() + 1L)
                                .text("term", marker -> corpus.terms().get(marker.term()))
                                .number("weight", this::weight)
                                .nominal("label", marker -> labels.get(marker.topic()))
                                .report()
                                .drawn(new Drawing.Bars("Terms of the topic", "term", List.of("weight")))
                                .chosenBy("label"))
                .with("texts", texts(labels))
                .withFigure("topics", count())
                .withFigure("terms", corpus.terms().size())
                .withFigure("explained", 1 - factors.loss())
                .withWarnings(
                        none == 0
                                ? List.of()
                                : List.of("No topic fits " + Phrases.count(none, "row")
                                        + ", for want of words that other texts share."));
    }

    private double weight(Marker marker) {
        return factors.ofTerms[marker.term()][order[marker.topic()]] / masses[order[marker.topic()]];
    }

    private List<Marker> markers(int topic, int most) {
        return IntStream.range(0, corpus.terms().size())
                .mapToObj(term -> new Marker(topic, term))
                .filter(marker -> weight(marker) > FAINT / corpus.terms().size())
                .sorted(Comparator.comparingDouble(marker -> -weight(marker)))
                .limit(most)
                .toList();
    }

    /** With the table's ids, for joining, and the start of its texts. */
    private Report texts(List<String> labels) {
        Listing<Integer> rows = Listing.ofPositions(input.rows())
                .whole("row", row -> row + 1L)
                .whole("topic", row -> main[row] < 0 ? Column.Whole.MISSING : main[row] + 1L)
                .text("label", row -> main[row] < 0 ? "" : labels.get(main[row]));
        IntStream.range(0, count())
                .forEach(topic -> rows.number(
                        "share_" + (topic + 1), row -> main[row] < 0 ? Double.NaN : shares[row][order[topic]]));
        NewNames names = new NewNames(rows.report().table().schema());
        for (Field id : input.schema().withRole(Role.ID)) {
            rows.text(names.claim(id.name()), TextColumns.texts(input, id.name())::get);
        }
        for (Field prose : input.schema().withRole(Role.TEXT)) {
            List<String> texts = TextColumns.texts(input, prose.name());
            rows.text(names.claim(prose.name()), row -> excerpt(texts.get(row)));
        }
        return rows.report();
    }

    private static String excerpt(String text) {
        return text.codePointCount(0, text.length()) <= EXCERPT
                ? text
                : text.substring(0, text.offsetByCodePoints(0, EXCERPT)) + "...";
    }
}
