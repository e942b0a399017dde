package org.polymine.acceptance.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The job of explaining a change. */
@ExtendWith(Site.Shared.class)
class ExplainIT {
    private static final String TOWN = "<b>Ely</b>";

    /** Each town sells for 10 a day, and one for only 4 in March. */
    private static String takings() {
        return LocalDate.of(2025, 1, 1)
                .datesUntil(LocalDate.of(2025, 4, 1))
                .flatMap(day -> Stream.of("East," + TOWN, "East,Diss", "West,Bath", "West,Wells")
                        .map(place ->
                                day + "," + place + "," + (place.contains(TOWN) && day.getMonthValue() == 3 ? 4 : 10)))
                .collect(joining("\n", "day,region,town,amount\n", "\n"));
    }

    @Test
    void aCellsChangeIsExplainedAndEachFigureLeadsToItsCells(Site site) throws Exception {
        site.post("tables/takings?file=takings.csv", takings());
        site.post("subjects", """
                format: 1
                subject: kiosks
                cubes:
                  sales:
                    facts: takings
                    dimensions: {place: {levels: [region, town]}, date: {levels: [day]}}
                    measures: {revenue: {sum: amount}, towns: {distinct: town}}
                """);
        try (Tab tab = site.visit("/cubes/kiosks.sales?row=place.region&column=date.month")) {
            tab.press("1,054");
            tab.press("Explain this figure");
            assertThat(tab.find("[data-kind=total]"))
                    .hasText("From 2025-02 to 2025-03, revenue fell by 66 (5.9%), from 1,120 to 1,054.");
            assertThat(tab.find("[data-kind=caution]")).containsText("2025-03 has 31 days and 2025-02 has 28");

            tab.pick("Earlier period", "2025-01");
            assertThat(tab.find("[data-kind=driver]"))
                    .hasText("Where town is " + TOWN
                            + ", revenue fell by 186 (60%), from 310 to 124. That is 100% of the change.");
            tab.press("124");
            assertThat(tab.rows("Rows").first()).hasText(Pattern.compile("East\\s*" + TOWN + "\\s*124\\s*124"));
            assertThat(tab.page()).hasURL(Pattern.compile("where=place.town"));
            tab.page().reload();
            assertThat(tab.find("[data-kind=driver]")).containsText("from 310 to 124");

            tab.pick("Measure", "towns");
            assertThat(tab.find(".change-card .notice")).containsText("'towns' is a distinct count");
        }
        Assertions.assertThat(site.product()
                        .run("cube", "explain", "kiosks.sales", "--where", "place.region=West")
                        .out())
                .contains("For each day, revenue stayed at 20.", "Nothing notable");
    }
}
