package org.polymine.web.internal;

import com.vaadin.flow.component.UI;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The languages of the console. Which one is spoken depends on the reader alone, and never on the machine. */
public enum Language {
    ENGLISH("en", "English"),
    SIMPLIFIED_CHINESE("zh-CN", "简体中文"),
    KOREAN("ko", "한국어");

    /** Set by {@code language.js}. */
    private static final String COOKIE = "polymine-language";

    private static final ThreadLocal<Language> AWAY_FROM_PAGE = ThreadLocal.withInitial(() -> ENGLISH);

    private final Locale locale;
    private final String ownName;

    Language(String tag, String ownName) {
        this.locale = Locale.forLanguageTag(tag);
        this.ownName = ownName;
    }

    /** That of the page being served or, where there is none, the one given to {@link #speaking}. */
    public static Language current() {
        UI page = UI.getCurrent();
        return page == null ? AWAY_FROM_PAGE.get() : of(page);
    }

    public static Language of(UI page) {
        return named(page.getLocale().toLanguageTag()).orElse(ENGLISH);
    }

    /** The one that the user chose, or else the first that the browser asks for. */
    public static Language of(HttpServletRequest request) {
        return Stream.ofNullable(request.getCookies())
                .flatMap(Stream::of)
                .filter(cookie -> cookie.getName().equals(COOKIE))
                .map(Cookie::getValue)
                .findFirst()
                .flatMap(Language::named)
                .orElseGet(() -> accepted(request.getHeader("Accept-Language")));
    }

    /** The servlet's own list is not used, since it falls back on the machine's locale. */
    static Language accepted(@Nullable String header) {
        List<Locale.LanguageRange> ranges;
        try {
            ranges = header == null ? List.of() : Locale.LanguageRange.parse(header);
        } catch (IllegalArgumentException malformed) {
            return ENGLISH;
        }
        return ranges.stream()
                .filter(range -> range.getWeight() > 0)
                .flatMap(range -> named(range.getRange()).stream())
                .findFirst()
                .orElse(ENGLISH);
    }

    private static Optional<Language> named(String tag) {
        String wanted = Locale.forLanguageTag(tag).getLanguage();
        return Stream.of(values())
                .filter(language -> language.locale.getLanguage().equals(wanted))
                .findFirst();
    }

    /** Does work in this language on a thread that serves no page. */
    public <T> T speaking(Supplier<T> work) {
        Language before = AWAY_FROM_PAGE.get();
        AWAY_FROM_PAGE.set(this);
        try {
            return work.get();
        } finally {
            AWAY_FROM_PAGE.set(before);
        }
    }

    public Locale locale() {
        return locale;
    }

    public String tag() {
        return locale.toLanguageTag();
    }

    public String ownName() {
        return ownName;
    }
}
