package org.polymine.acceptance.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Site.Shared.class)
class AppearanceIT {
    private static final String MARKUP = "<img class=planted>";

    /** Locators reach into shadow roots, so a planted element is found wherever it is. */
    private static void assertShownAsText(Tab tab, String selector) {
        assertThat(tab.find(selector).first()).containsText(MARKUP);
        assertThat(tab.find(".planted")).hasCount(0);
    }

    @Test
    void markupInNamesStaysText(Site site) throws Exception {
        String rows = "@ visit,@ page,kind\n" + "1,@a,@x\n1,@b,@y\n2,@a,@x\n2,@b,@y\n".repeat(3);
        try (Tab tab = site.visit("/import/marked")) {
            tab.upload(MARKUP + ".csv", rows.replace("@", MARKUP).getBytes(UTF_8));
            assertShownAsText(tab, ".data-table th");
            tab.press("Import");
            tab.awaitHeading("marked");
            assertShownAsText(tab, ".byline");

            site.post("tasks", """
                    format: 1
                    name: marked
                    description: "@"
                    recipes:
                      miner: {algorithm: apriori}
                      tree: {algorithm: c45}
                    steps:
                      baskets: {source: marked, roles: {"@ visit": transaction, "@ page": item}}
                      examples: {source: marked, roles: {"@ page": input, kind: target}}
                      links: {mine: miner, data: baskets}
                      model: {mine: tree, data: examples}
                      quality: {evaluate: tree, data: examples, folds: 2}
                    """.replace("@", MARKUP));
            tab.visit("/tasks/marked");
            assertShownAsText(tab, ".page > p");
            tab.press("Run");
            tab.follow("Open links");
            assertShownAsText(tab, ".chip");
            assertShownAsText(tab, ".rule title");
            tab.named(AriaRole.COMBOBOX, "Item").click();
            assertShownAsText(tab, "vaadin-multi-select-combo-box-item");
            tab.page().keyboard().press("Escape");
            tab.press("Plot");
            assertShownAsText(tab, ".mark title");
            tab.rows("Rules").first().click();
            assertShownAsText(tab, ".rule-sentence");
            assertShownAsText(tab, ".rule-baskets .chip");
            tab.press("Close");
            tab.follow("model");
            tab.find(".node.leaf").first().click();
            assertShownAsText(tab, ".node-rule");
            tab.follow("quality");
            assertShownAsText(tab, ".confusion tbody th");

            tab.visit("/data/" + MARKUP);
            assertShownAsText(tab, ".empty-state");
        }
    }

    @Test
    void theThemeFollowsTheSystemUntilItIsToggled(Site site) throws Exception {
        try (Tab tab = site.visit("/nowhere")) {
            tab.awaitHeading("Not found");
            tab.page().emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
            assertThat(tab.find("html")).hasCSS("color-scheme", "dark");
            tab.press("Light or dark");
            tab.page().reload();
            tab.awaitHeading("Not found");
            assertThat(tab.find("html")).hasCSS("color-scheme", "light");
        }
    }
}
