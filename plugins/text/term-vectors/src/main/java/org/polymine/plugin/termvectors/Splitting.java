package org.polymine.plugin.termvectors;

import static java.util.stream.Collectors.toSet;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.polymine.api.Context;
import org.polymine.kernels.text.GuardedPattern;
import org.polymine.kernels.text.TermCounts;
import org.polymine.kernels.text.Words;

/**
 * How a text becomes terms.
 *
 * @param pattern empty where the language decides
 */
record Splitting(Language language, String pattern, List<String> stopWords, int ngrams) {
    /** Only the wanted terms are counted. */
    TermCounts count(List<String> texts, Predicate<String> wanted, Context context) {
        try (Analysers analysers = new Analysers()) {
            Function<String, List<String>> splitter = splitter(analysers, context);
            // A stop word must go in its stem too.
            Set<String> dropped = stopWords.stream()
                    .flatMap(word -> Stream.concat(Stream.of(word), splitter.apply(word).stream()))
                    .collect(toSet());
            return new TermCounts(
                    texts.size(),
                    row -> {
                        List<String> words = splitter.apply(texts.get(row));
                        words.removeIf(word -> word.length() > Words.MAX_LENGTH || dropped.contains(word));
                        List<String> terms = new ArrayList<>(words);
                        for (int length = 2; length <= ngrams; length++) {
                            for (int from = 0; from + length <= words.size(); from++) {
                                terms.add(String.join(" ", words.subList(from, from + length)));
                            }
                        }
                        terms.removeIf(wanted.negate());
                        return terms;
                    },
                    context);
        }
    }

    /** Its lists may be changed. */
    private Function<String, List<String>> splitter(Analysers analysers, Context context) {
        if (!pattern.isEmpty()) {
            GuardedPattern word = new GuardedPattern(pattern, 0);
            return text -> word.find(
                    Normalizer.normalize(text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT),
                    Integer.MAX_VALUE,
                    false,
                    context);
        }
        return text -> {
            List<String> words = new ArrayList<>();
            if (language != Language.AUTO) {
                analysers.split(language, Normalizer.normalize(text, Normalizer.Form.NFC), words);
                return words;
            }
            Words.runs(Words.fold(text), (script, run) -> {
                switch (script) {
                    case SPACED -> words.add(run);
                    case HAN -> analysers.split(Language.CHINESE, run, words);
                    case KANA -> analysers.split(Language.JAPANESE, run, words);
                    case HANGUL -> analysers.split(Language.KOREAN, run, words);
                }
            });
            return words;
        };
    }
}
