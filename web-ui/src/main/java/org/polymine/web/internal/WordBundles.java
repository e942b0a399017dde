package org.polymine.web.internal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Loads {@code words_LOCALE.xml}. Properties are kept as XML, where a sentence can be a key with no escapes. */
public final class WordBundles extends ResourceBundle.Control {
    private static final String NAME = WordBundles.class.getPackageName() + ".words";
    private static final String FORMAT = "xml";
    private static final WordBundles LOADER = new WordBundles();

    private WordBundles() {}

    /** English has an empty one, since its texts are the keys. */
    static ResourceBundle of(Language language) {
        return ResourceBundle.getBundle(NAME, language.locale(), WordBundles.class.getClassLoader(), LOADER);
    }

    /** Every translation, by its English text. */
    public static Map<String, String> all(Language language) {
        ResourceBundle bundle = of(language);
        return new TreeMap<>(bundle.keySet().stream().collect(toMap(key -> key, bundle::getString)));
    }

    @Override
    public List<String> getFormats(String baseName) {
        return List.of(FORMAT);
    }

    @Override
    public List<Locale> getCandidateLocales(String baseName, Locale locale) {
        return List.of(locale);
    }

    @Override
    public @Nullable Locale getFallbackLocale(String baseName, Locale locale) {
        return null;
    }

    @Override
    public ResourceBundle newBundle(String baseName, Locale locale, String format, ClassLoader loader, boolean reload)
            throws IOException {
        Properties words = new Properties();
        if (!locale.equals(Language.ENGLISH.locale())) {
            String file = toResourceName(toBundleName(baseName, locale), FORMAT);
            try (InputStream xml = requireNonNull(loader.getResourceAsStream(file), file)) {
                words.loadFromXML(xml);
            }
        }
        return new ListResourceBundle() {
            @Override
            protected Object[][] getContents() {
                return words.entrySet().stream()
                        .map(entry -> new Object[] {entry.getKey(), entry.getValue()})
                        .toArray(Object[][]::new);
            }
        };
    }
}
