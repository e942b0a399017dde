package org.polymine.plugin.topics;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.kernels.text.TermCounts;
import org.polymine.kernels.text.TextColumns;
import org.polymine.kernels.text.TfIdf;
import org.polymine.kernels.text.Words;

/** The terms that can tell texts apart, each with its sparse column of TF-IDF weights. */
record Corpus(List<String> terms, List<Column.Numeric> columns) {
    private static final int MAX_TERMS = 20_000;
    /** A term in one text links none. */
    private static final int LEAST_ROWS = 2;

    /** English articles, pronouns, auxiliaries, prepositions and conjunctions, and what an apostrophe leaves of them. */
    private static final Set<String> ENGLISH_FUNCTION_WORDS = Set.of("""
            a an the this that these those each every either neither some any no all both such other another own same \
            i me my mine myself you your yours yourself he him his himself she her hers herself it its itself \
            we us our ours ourselves they them their theirs themselves who whom whose which what when where why how there here \
            am is are was were be been being have has had having do does did doing will would shall should can could may might must \
            s t m d ll re ve don doesn didn isn aren wasn weren hasn haven hadn wouldn couldn shouldn \
            of in on at to for from by with without within about into onto over under up down out off through between among \
            before after during since until against and or but nor so if then than because as while although though whether \
            not also too very just only more most much many now again still yet""".split(" "));

    private static final Set<String> CHINESE_FUNCTION_WORDS =
            Words.listed("的 了 是 在 和 与 也 都 就 很 不 有 这 那 我 你 他 她 它 我们 你们 他们 一 个 吗 呢 吧 啊 着 过 把 被 对 为 及 或 而 但");

    private record Term(String word, Column.Numeric amounts) {}

    static Corpus of(Table input, Topics.Params params, List<String> notes, Context context) {
        Set<String> dropped = new HashSet<>(Words.listed(params.stopWords()));
        dropped.addAll(ENGLISH_FUNCTION_WORDS);
        dropped.addAll(CHINESE_FUNCTION_WORDS);
        List<Term> kept = (input.columns().stream().anyMatch(Column::isSparse)
                        ? prepared(input)
                        : counted(input, params, notes, context))
                .filter(term -> term.amounts().stored() >= LEAST_ROWS
                        && !dropped.contains(term.word())
                        && isTelling(term.word()))
                .limit(MAX_TERMS)
                .toList();
        if (kept.isEmpty()) {
            throw new RefusedException(
                    "No word, other than numbers and stop words, occurs in two texts, so there are no topics to find.");
        }
        List<Column.Numeric> amounts = kept.stream().map(Term::amounts).toList();
        boolean areCounts = amounts.stream()
                .allMatch(term -> IntStream.range(0, term.stored()).allMatch(at -> term.storedValue(at) % 1 == 0));
        return new Corpus(
                kept.stream().map(Term::word).toList(),
                TfIdf.weigh(
                        amounts,
                        term -> areCounts ? TfIdf.steepRarity(amounts.get(term).stored(), input.rows()) : 1));
    }

    /** No number, and no single letter of an alphabet. */
    private static boolean isTelling(String word) {
        return word.codePoints().anyMatch(Character::isLetter) && (word.length() > 1 || word.charAt(0) >= 0x2E80);
    }

    /** Their columns are named for the text, a colon and the term. */
    private static Stream<Term> prepared(Table input) {
        return input.schema().fields().stream()
                .filter(field -> input.column(field.name()).isSparse())
                .map(field -> new Term(field.name().substring(field.name().lastIndexOf(':') + 1), (Column.Numeric)
                        input.column(field.name())));
    }

    private static Stream<Term> counted(Table input, Topics.Params params, List<String> notes, Context context) {
        List<List<String>> texts = TextColumns.choose(input, params.columns(), notes::add).stream()
                .map(field -> TextColumns.texts(input, field.name()))
                .toList();
        TermCounts counts = new TermCounts(
                input.rows(),
                row -> texts.stream()
                        .flatMap(column -> Words.split(column.get(row)).stream())
                        .toList(),
                context);
        List<String> words = counts.terms(LEAST_ROWS, input.rows());
        if (words.stream()
                .limit(100)
                .anyMatch(word -> Character.isIdeographic(word.codePointAt(0))
                        || Character.UnicodeScript.of(word.codePointAt(0)) == Character.UnicodeScript.HANGUL)) {
            notes.add(
                    "To split Chinese and Korean into words by dictionary, prepare with term-vectors (--prepare term-vectors).");
        }
        return words.stream().map(word -> new Term(word, counts.column(word)));
    }
}
