package org.polymine.acceptance.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.Random;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.polymine.acceptance.Product;
import org.polymine.acceptance.Rest;

@ExtendWith(Site.Shared.class)
class DiagramIT {
    private static final String HEADER = "customer,month,plan,calls,left\n";
    private static final String COMMENTED = """
            # Agreed with finance
            name: fares
            parameters:
              least: {type: number, default: 2.50}  # euros
            steps:
              # Every ride
              rides: {source: rides}
              dear:
                filter: rides
                where:
                  - {column: fare, is: '>', value: $least}  # not the short ones
                  - {column: line, is: '!=', value: 007}
            """;

    @Test
    void aChurnTaskIsDrawnAndScheduledAndANewMonthBringsScoresAndAnAlert(Site site) throws Exception {
        Rest rest = new Rest(site.server());
        rest.post(
                "tables/subscribers?file=past.csv",
                HEADER
                        + month("2025-01", 300, 0, true)
                        + month("2025-02", 300, 0, true)
                        + month("2025-03", 40, 0, false));
        try (Tab tab = site.visit("/diagram")) {
            Diagram diagram = new Diagram(tab);
            tab.type("Task name", "leavers");
            draw(tab, diagram);
            tab.press("Run");
            assertThat(tab.find("[data-step][data-state=succeeded]")).hasCount(7);
            assertThat(tab.named(AriaRole.LINK, "Published leaver_scores@1")).isVisible();
            diagram.choose("evaluate");
            assertThat(tab.named(AriaRole.REGION, "Output")).containsText("AUC");

            tab.follow("leavers");
            tab.follow("Add a schedule");
            tab.select("When", "When a table gets a new version");
            assertThat(tab.named(AriaRole.COMBOBOX, "Table")).hasValue("subscribers");
            tab.press("Save schedule");
            assertThat(tab.named(AriaRole.BUTTON, "Pause")).isVisible();
            tab.visit("/tasks/leavers");
            tab.follow("Add an alert rule");
            tab.select("Alert when", "Inputs drift from the training data");
            tab.press("Save alert rule");
            assertThat(tab.named(AriaRole.TABLE, "Alert rules")).containsText("leavers");

            tab.visit("/alerts");
            rest.post("tables/subscribers?file=april.csv&append=true", HEADER + month("2025-04", 200, 5, false));
            assertThat(tab.page().getByText("Inputs of leavers have drifted: calls"))
                    .isVisible();
        }
        Product.eventually(
                "the scores are published",
                () -> rest.get("tables/leaver_scores/export").contains("2025-04"));
        List<List<String>> april = rest.get("tables/leaver_scores/export")
                .lines()
                .filter(line -> line.contains("2025-04"))
                .map(Product.Finished::cells)
                .toList();
        Assertions.assertThat(april)
                .hasSize(200)
                .allSatisfy(row ->
                        Assertions.assertThat(row.get(5)).isEqualTo(leaves(row.get(2), Integer.parseInt(row.get(3)))));
        rest.delete("tasks/leavers");
    }

    /** Those whose outcome is known are learned from, and the others scored. */
    private static void draw(Tab tab, Diagram diagram) {
        diagram.place("subscribers", 60, 200, "subscribers");
        tab.pick("Target column", "left");
        tab.pick("Identifier column", "customer");

        diagram.place("Filter", 200, 80, "filter");
        assertThat(diagram.step("filter")).hasAttribute("aria-invalid", "true");
        diagram.connect("subscribers", "filter", "filter");
        tab.pick("Column", "left");
        tab.select("Test", "present");
        assertThat(diagram.step("filter")).hasAttribute("aria-invalid", "false");
        assertThat(tab.named(AriaRole.REGION, "Output")).containsText("600 rows");
        diagram.dropOn("C4.5 decision tree", "filter", "c45");
        diagram.dropOn("Evaluate", "c45", "evaluate");

        diagram.place("Filter", 200, 340, "filter2");
        diagram.connect("subscribers", "filter2", "filter");
        tab.pick("Column", "left");
        tab.select("Test", "missing");
        diagram.place("Apply", 490, 330, "apply");
        diagram.connect("c45", "apply", "apply");
        diagram.connect("filter2", "apply", "data");
        diagram.dropOn("Publish", "apply", "publish");
        tab.type("Table name", "leaver_scores");
    }

    private static String month(String month, int customers, int moreCalls, boolean known) {
        Random random = new Random(month.hashCode());
        StringBuilder rows = new StringBuilder();
        for (int customer = 0; customer < customers; customer++) {
            String plan = random.nextBoolean() ? "basic" : "gold";
            int calls = random.nextInt(10) + moreCalls;
            rows.append(String.join(",", "c" + customer, month, plan, "" + calls, known ? leaves(plan, calls) : ""))
                    .append('\n');
        }
        return rows.toString();
    }

    private static String leaves(String plan, int calls) {
        return plan.equals("basic") && calls > 6 ? "yes" : "no";
    }

    @Test
    void editsByKeyboardAndByFormKeepTheTextAndAnotherPersonsChange(Site site) throws Exception {
        Rest rest = new Rest(site.server());
        rest.post("tables/rides?file=rides.csv", "line,fare\n007,9\n012,1\n012,3\n");
        rest.post("tasks", COMMENTED);
        try (Tab tab = site.visit("/diagram/fares")) {
            Diagram diagram = new Diagram(tab);
            Keyboard keys = tab.page().keyboard();
            diagram.step("rides").focus();
            keys.press("ArrowRight");
            diagram.awaitForm("dear");
            assertThat(tab.rows("Preview")).hasText(new String[] {"0123"});
            keys.press("/");
            keys.type("deduplicate\n");
            diagram.awaitForm("deduplicate");
            keys.press("Control+c");
            keys.press("Control+v");
            diagram.awaitForm("deduplicate2");
            keys.press("Control+z");
            assertThat(tab.find("[data-step]")).hasCount(3);

            tab.follow("fares");
            tab.press("Keep editing");
            tab.press("Forms");
            tab.press("dear");
            assertThat(tab.field("Value")).hasCount(2);
            tab.field("Value").last().fill("014");
            rest.post("tasks", COMMENTED.replace("finance", "sales"));
            tab.press("Save task");
            assertThat(tab.find(".diff .added")).hasText("+# Agreed with sales");
            tab.press("Take both changes");
            tab.press("YAML");
            String both = COMMENTED.replace("finance", "sales").replace("007", "'014'")
                    + "  deduplicate: {deduplicate: dear}\n";
            assertThat(tab.field("Task document")).hasValue(both);
            tab.press("Save");
            tab.follow("All revisions");
            Assertions.assertThat(rest.get("tasks/fares/document")).isEqualTo(both);

            tab.follow("Revision 1");
            tab.press("Restore");
            tab.press("Yes, restore");
            assertThat(tab.find(".byline")).containsText("Revision 4");
            Assertions.assertThat(rest.get("tasks/fares/document")).isEqualTo(COMMENTED);
        }
    }
}
