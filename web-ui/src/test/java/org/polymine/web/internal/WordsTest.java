package org.polymine.web.internal;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.polymine.web.internal.Words.plural;
import static org.polymine.web.internal.Words.tr;

import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.MatchResult;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Terms;

class WordsTest {
    private static Set<String> used;

    @BeforeAll
    static void readTheSource() throws IOException {
        used = SourceTexts.keys();
    }

    @ParameterizedTest
    @EnumSource(names = {"SIMPLIFIED_CHINESE", "KOREAN"})
    void everyTextHasATranslationAndEveryTranslationAText(Language language) {
        Set<String> translated = WordBundles.all(language).keySet();
        assertThat(used.stream().filter(text -> !translated.contains(text)))
                .as("not translated")
                .isEmpty();
        assertThat(translated.stream().filter(text -> !used.contains(text)))
                .as("not used")
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"SIMPLIFIED_CHINESE", "KOREAN"})
    void translationsKeepTheirPlaces(Language language) {
        assertThat(WordBundles.all(language)).isNotEmpty().allSatisfy((english, translation) -> {
            assertThat(translation).isNotBlank();
            assertThat(places(translation)).as(english).isEqualTo(places(english));
        });
    }

    private static Set<String> places(String text) {
        return Words.PLACE.matcher(text).results().map(MatchResult::group).collect(toSet());
    }

    @Test
    void valuesAreNeitherTranslatedNorReadAsPlaces() {
        assertThat(Language.KOREAN.speaking(() -> tr("Edit {0}", "Tasks"))).isEqualTo("Tasks 편집");
        assertThat(tr("{0} and {1}", "{1} $1 \\", "it's")).isEqualTo("{1} $1 \\ and it's");
    }

    @Test
    void onlyEnglishHasASingular() {
        assertThat(plural(1, "{0} row", "{0} rows")).isEqualTo("1 row");
        assertThat(Formats.count(1200, "row")).isEqualTo("1,200 rows");
        assertThat(Language.SIMPLIFIED_CHINESE.speaking(() -> Formats.count(1, "row")))
                .isEqualTo("1 行");
    }

    @Test
    void englishLeavesOutHintsAndKeepsIdentifiers() {
        assertThat(tr("Score|verb")).isEqualTo("Score");
        assertThat(Terms.word("target")).isEqualTo("target");
        assertThat(Language.KOREAN.speaking(() -> Terms.word("target"))).isEqualTo("목표");
        assertThat(Language.KOREAN.speaking(() -> Terms.label("sign_out"))).isEqualTo("Sign out");
    }

    @Test
    void aLanguageStaysWithItsWorkAndOwesNothingToTheMachine() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.KOREA);
        try {
            String elsewhere = Language.SIMPLIFIED_CHINESE.speaking(
                    () -> CompletableFuture.supplyAsync(() -> tr("Tasks"), work -> new Thread(work).start())
                            .join());
            assertThat(elsewhere).isEqualTo("Tasks");
            assertThat(tr("Tasks")).isEqualTo("Tasks");
            assertThat(Language.accepted(null)).isEqualTo(Language.ENGLISH);
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ko-KR,ko;q=0.9,en;q=0.8|KOREAN", "de,zh-Hans;q=0.7,en;q=0.5|SIMPLIFIED_CHINESE",
                        "zh;q=0.2,en-GB|ENGLISH",
                "ko;q=0,fr|ENGLISH", "*|ENGLISH", "k o;;q=x|ENGLISH"
            })
    void theBrowsersFirstKnownLanguageIsTaken(String header, Language language) {
        assertThat(Language.accepted(header)).isEqualTo(language);
    }
}
