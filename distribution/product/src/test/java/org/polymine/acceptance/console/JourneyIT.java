package org.polymine.acceptance.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.acceptance.Product;
import org.polymine.acceptance.Server;

/** From an empty home to filtered rules, and through a restart, in the browser alone. */
class JourneyIT {
    /** At 20% support and 50% confidence: bread and butter both ways, tea and lemon both ways, and jam to bread. */
    private static final String BASKETS =
            "bread,butter\n".repeat(4) + "bread,butter,jam\nbread,jam\nbread\n" + "tea,lemon\n".repeat(2) + "tea\n";

    @Test
    void basketsBecomeRulesThatOutliveARestart(@TempDir Path folder) throws Exception {
        Product product = new Product(folder);
        try (Chromium chromium = new Chromium()) {
            try (Server server = product.serve();
                    Tab tab = chromium.open(server.url())) {
                setUp(tab, server.setupLink().orElseThrow());
                importBaskets(tab);
                createAndRun(tab);
                readRules(tab);
                filterRules(tab);
                openRule(tab);
            }
            try (Server server = product.serve();
                    Tab tab = chromium.open(server.url())) {
                assertThat(server.setupLink()).isEmpty();
                tab.visit("/results/1/model");
                tab.signIn(Tab.PASSWORD);
                readRules(tab);
                assertThat(tab.find("tr:has(.kind-known) .chip")).hasText(new String[] {"lemon", "tea"});
                tab.follow("Task");
                assertThat(tab.rows("Runs")).containsText(new String[] {"Succeeded"});
                tab.follow("shop");
                assertThat(tab.rows("Rows")).hasCount(10);
            }
        }
    }

    private static void setUp(Tab tab, URI link) {
        tab.visit("/");
        tab.awaitHeading("There is no administrator yet");
        tab.setUp(link);
        tab.press("Sign out");
        tab.awaitHeading("Sign in");
        tab.visit(link.toString());
        tab.awaitHeading("This link no longer works");
        tab.follow("Go to the sign-in");
        tab.signIn(Tab.PASSWORD);
    }

    private static void importBaskets(Tab tab) {
        tab.page().getByText("Import data").click();
        tab.upload("shop.basket", BASKETS.getBytes(UTF_8));
        tab.awaitHeading("10 rows and 1 column");
        tab.press("Import");
        tab.awaitHeading("shop");
    }

    private static void createAndRun(Tab tab) {
        tab.follow("Mine this");
        tab.page().getByText("Apriori").click();
        tab.next("Roles");
        tab.next("Parameters");
        tab.type("Min support", "20");
        tab.press("Next");
        assertThat(tab.find(".notice.error")).hasText("Min support must be a number above 0 and at most 1.");
        tab.type("Min support", "0.2");
        tab.next("Name");
        tab.type("Task name", "Côté courses");
        assertThat(tab.find("pre")).containsText("params: {min-support: 0.2}");
        tab.press("Create and run");
        tab.follow("Open result");
    }

    private static void readRules(Tab tab) {
        tab.awaitHeading("Côté courses");
        assertThat(tab.rows("Rules")).hasCount(5);
        assertThat(tab.find("polymine-rule-graph .rule")).hasCount(5);
        assertThat(tab.find("polymine-rule-graph .item")).hasCount(5);
    }

    private static void filterRules(Tab tab) throws IOException {
        tab.press("Support");
        tab.pick("On the right", "bread");
        assertThat(cells(tab)).hasText(new String[] {
            "butter", "bread", "50.0%", "100%", "1.43", "jam", "bread", "20.0%", "100%", "1.43"
        });
        assertThat(tab.find("polymine-rule-graph .rule")).hasCount(2);

        List<String> csv = tab.downloadLines("CSV");
        assertThat(csv).hasSize(3);
        assertThat(csv.get(1)).contains("butter", ",5,0.5,");
        tab.press("All 5");
        assertThat(tab.named(AriaRole.BUTTON, "All 5")).hasAttribute("aria-pressed", "true");
        assertThat(String.join("", tab.downloadLines("PMML"))).contains("numberOfRules=\"5\"");

        tab.press("bread");
        tab.press("Leave it out");
        assertThat(tab.named(AriaRole.BUTTON, "lemon")).isVisible();
        tab.type("Min confidence", "70");
        assertThat(cells(tab)).hasText(new String[] {"lemon", "tea", "20.0%", "100%", "3.33"});
        assertThat(tab.find("polymine-rule-graph .rule")).hasCount(1);
    }

    private static void openRule(Tab tab) {
        tab.press("Plot");
        tab.find("polymine-rule-plot .mark").click();
        assertThat(tab.find(".rule-sentence"))
                .hasText(
                        "Of the 2 baskets with lemon, 2 (100%) also have tea: 3.33 times as often as baskets in general (30.0%).");
        assertThat(tab.rows("Baskets")).hasCount(2);
        tab.press("Exceptions");
        assertThat(tab.find(".rule-baskets .pager")).containsText("No baskets");
        tab.type("Note", "Sold together");
        tab.press("Mark as known");
        assertThat(tab.find(".known-control")).containsText("Recorded by admin");
    }

    private static Locator cells(Tab tab) {
        return tab.rows("Rules").locator(".chip, .numeric");
    }
}
