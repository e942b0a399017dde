package org.polymine.plugin.termvectors;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** Opens each analyser when it is first needed, since a dictionary takes a second to load. Any thread may split. */
final class Analysers implements AutoCloseable {
    private final Map<Language, Analyzer> open = new ConcurrentHashMap<>();

    void split(Language language, String text, List<String> into) {
        try (TokenStream tokens =
                open.computeIfAbsent(language, Language::analyser).tokenStream("", text)) {
            CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
            tokens.reset();
            while (tokens.incrementToken()) {
                into.add(term.toString());
            }
            tokens.end();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    @Override
    public void close() {
        open.values().forEach(Analyzer::close);
    }
}
