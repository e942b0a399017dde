package org.polymine.engine.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.polymine.api.RefusedException;

class TaskParametersTest {
    private static final LocalDate TODAY = LocalDate.of(2024, 3, 1);
    private static final String HEAD = """
            name: t
            parameters:
              month: {type: month, default: last-month}
              day: {type: date, default: today}
              least: {type: number, default: 0.10}
              who: {type: text}
            steps:
              d: {source: t}
            """;

    private static Step read(String step, String... namesAndValues) {
        Map<String, String> given = new HashMap<>(Map.of("who", "ann"));
        for (int index = 0; index < namesAndValues.length; index += 2) {
            given.put(namesAndValues[index], namesAndValues[index + 1]);
        }
        return TaskReader.read(HEAD + "  s: " + step, new TaskArguments(given, TODAY, false), null)
                .step("s");
    }

    @Test
    void valuesFillTextsAndLeaveOtherDollarsAlone() {
        assertThat(read("{source: '/feeds/$month/${who}_$price $monthly.csv'}").subject())
                .isEqualTo("/feeds/2024-02/ann_$price $monthly.csv");
        assertThat(read("{mine: apriori, data: d, params: {min-support: $least}}")
                        .fits()
                        .get(0)
                        .params())
                .containsEntry("min-support", "0.10");
    }

    @Test
    void aValueIsAConstantInSqlAndNeverYaml() {
        String sly = "x'; --\n$month \\1 }, other: {";
        assertThat(((Step.Shape) read(
                                "{sql: 'SELECT 1-$least, \"$who\" FROM d WHERE a = $who AND b < $day -- $who', data: d}",
                                "who",
                                sly,
                                "least",
                                "-1e2"))
                        .settings())
                .containsEntry(
                        "sql",
                        "SELECT 1-(-100), \"$who\" FROM d WHERE a = 'x''; --\n$month \\1 }, other: {' AND b < CAST('2024-03-01' AS DATE) -- $who");
        assertThat(((Step.Shape) read("{derive: d, columns: {m: $month}}")).settings())
                .containsEntry("columns", Map.of("m", "'2024-02'"));
        assertThat(read("{source: $who}", "who", sly).subject()).isEqualTo(sly);
        assertThat(read("{source: SELECT * FROM t WHERE a = $who, connection: c}", "who", "o'k")
                        .subject())
                .endsWith("a = 'o''k'");
        assertThatThrownBy(() -> read("{source: SELECT $who, connection: c}", "who", "\\"))
                .hasMessageContaining("backslash");
        assertThatThrownBy(() -> read("{source: $who, connection: c}", "who", "SELECT * FROM secrets"))
                .hasMessageContaining("query");
        assertThatThrownBy(() -> read("{sql: \"SELECT '$month'\", data: d}"))
                .hasMessageContaining("Line 9", "outside quotes");
    }

    @ParameterizedTest
    @CsvSource({
        "day,yesterday,2024-02-29",
        "day,end-of-last-month,2024-02-29",
        "day,' Today ',2024-03-01",
        "month,this-month,2024-03",
        "month,2023-12,2023-12",
        "least,+.5,0.5"
    })
    void wordsCountFromTheGivenDay(String name, String typed, String value) {
        assertThat(read("{source: $" + name + "}", name, typed).subject()).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({
        "day,2023-02-29,must be a date",
        "month,2024-13,must be a month",
        "least,'1,5',must be a number",
        "least,1e999999999,must be a number",
        "mnth,1,no parameter 'mnth'"
    })
    void aWrongValueIsNamed(String name, String typed, String message) {
        assertThatThrownBy(() -> read("{source: t}", name, typed)).hasMessageContaining(message);
    }

    @Test
    void aParameterWithNoDefaultStopsARunButNotACheck() {
        assertThat(TaskReader.read(HEAD).arguments()).containsKey("who");
        assertThatThrownBy(() -> TaskReader.read(HEAD, TaskArguments.of(Map.of()), null))
                .hasMessageContaining("needs a value for its parameter 'who'");
    }

    @Test
    void aDocumentThatHoldsItselfIsRefused() {
        assertThatThrownBy(() -> read("&s {filter: d, where: [*s]}")).isInstanceOf(RefusedException.class);
    }

    @Test
    void aMisspeltNameIsRefusedUnlessItIsQuotedText() {
        assertThatThrownBy(() -> read("{filter: d, where: [{column: m, value: $mnth}]}"))
                .hasMessageContainingAll("Line 9", "no parameter 'mnth'");
        assertThatThrownBy(() -> read("{sql: SELECT $Month, data: d}")).hasMessageContaining("no parameter 'Month'");
        assertThat(read("{source: '$USD'}").subject()).isEqualTo("$USD");
    }

    @ParameterizedTest
    @CsvSource({
        "{month: $month},no parameter 'month'",
        "{month},one column and its value",
        "'',one column and its value"
    })
    void aPeriodThatWouldReplaceAllOthersIsRefused(String period, String message) {
        assertThatThrownBy(() -> TaskReader.read("{name: t, steps: {p: {publish: d, as: t, period: " + period + "}}}"))
                .hasMessageContaining(message);
    }

    @Test
    void aRunUpToAPublishStepStillMakesTheChecks() {
        String document = HEAD + """
                  sound: {check: d, rules: [{column: a, is: present}]}
                  other: {mine: c45, data: d}
                  out: {publish: d, as: u}
                """;
        TaskArguments arguments = TaskArguments.of(Map.of("who", "ann"));
        assertThat(TaskReader.read(document, arguments, "out").steps())
                .map(Step::name)
                .containsExactly("d", "sound", "out");
        assertThat(TaskReader.read(document, arguments, "other").steps())
                .map(Step::name)
                .containsExactly("d", "other");
    }
}
