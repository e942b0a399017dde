package org.polymine.acceptance.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** One click on a sample ends at its result, drawn as its form asks. */
@ExtendWith(Site.Shared.class)
class SamplesIT {
    @Test
    void rulesArePagedAndTheirGraphIsStable(Site site) throws Exception {
        try (Tab tab = site.visit("/")) {
            tab.press("Run sample: What sells together");
            assertThat(tab.find(".rule-graph")).containsText("Only the 20 strongest of");
            assertThat(tab.find("polymine-rule-graph .rule")).hasCount(20);
            tab.press("Next page");
            assertThat(tab.find(".pager")).containsText("26–50 of");

            String place = tab.find("polymine-rule-graph .item").first().getAttribute("transform");
            tab.page().reload();
            assertThat(tab.find("polymine-rule-graph .item").first()).hasAttribute("transform", place);

            tab.follow("Itemsets");
            tab.type("Min length", "3");
            assertThat(tab.rows("Itemsets").first().locator(".chip")).hasCount(3);
        }
    }

    @Test
    void aTreeFoldsAndComesWithItsRulesAndConfusionMatrix(Site site) throws Exception {
        try (Tab tab = site.visit("/")) {
            tab.press("Run sample: Who is about to leave");
            tab.press("Expand all");
            assertThat(tab.find(".node")).hasCount(figure(tab, "Nodes"));
            tab.press("Top only");
            tab.find(".node").nth(1).click();
            assertThat(tab.find(".node-rule p")).containsText(Pattern.compile("^If .+, then (yes|no) "));
            int folded = tab.find(".node").count();
            tab.press("Expand this branch");
            assertThat(tab.find(".node").count()).isGreaterThan(folded);
            tab.press("Top only");
            tab.find(".node").first().click();
            assertThat(tab.find(".node")).hasCount(1);

            int leaves = figure(tab, "Leaves");
            tab.follow("Rules");
            assertThat(tab.rows("Rules")).hasCount(leaves);

            tab.follow("quality");
            Locator cells = tab.find(".confusion td:not(.margin)");
            assertThat(cells).hasCount(4);
            assertThat(cells.allTextContents().stream()
                            .mapToInt(SamplesIT::whole)
                            .sum())
                    .isEqualTo(figure(tab, "Rows"));
        }
    }

    @Test
    void clustersAreProfiledAgainstAllRows(Site site) throws Exception {
        try (Tab tab = site.visit("/")) {
            tab.press("Run sample: Which kinds of shopper there are");
            assertThat(tab.rows("Cluster profiles").locator("th"))
                    .hasText(new String[] {"age", "visits_a_month", "basket_value", "percent_online"});
            // The planted kinds are aged about 24, 36, 44 and 68, and all shoppers about 41.
            Locator age = tab.rows("Cluster profiles").first();
            assertThat(age.locator(".above")).hasCount(2);
            assertThat(age.locator(".below")).hasCount(2);

            Path result = tab.download("Result file").path();
            assertThat(site.product()
                            .run("show", result, "--part", "summary", "--format", "csv")
                            .figure("clusters"))
                    .isEqualTo(4);
        }
    }

    private static int figure(Tab tab, String name) {
        return whole(tab.find(".figure:has(:text-is('" + name + "')) .value").textContent());
    }

    private static int whole(String text) {
        return Integer.parseInt(text.replace(",", ""));
    }
}
