package org.polymine.acceptance.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Site.Shared.class)
class TasksIT {
    private static final String TASK = """
            format: 1
            name: %s
            recipes:
              miner: {algorithm: apriori, params: {%s}}
            steps:
              data: {source: errands}
              model: {mine: miner, data: data}
            """;

    @Test
    void theWizardFindsTheBasketsOfATwoColumnTable(Site site) throws Exception {
        site.post("tables/visits?file=visits.csv", "visitor,page\nv1,home\nv1,shop\nv2,home\n");
        try (Tab tab = site.visit("/new-task")) {
            tab.pick("Table", "visits");
            tab.next("Method");
            tab.page().getByText("FP-growth").click();
            tab.next("Roles");
            assertThat(tab.named(AriaRole.COMBOBOX, "Transaction column")).hasValue("visitor");
            assertThat(tab.named(AriaRole.COMBOBOX, "Item column")).hasValue("page");
            tab.next("Parameters");
            tab.type("Min support", "0.3");
            tab.type("Min count", "2");
            assertThat(tab.field("Min support")).isDisabled();
            tab.next("Name");
            tab.press("Create");
            tab.awaitHeading("visits fp-growth");
        }
        assertThat(site.server().call("GET", "tasks/visits%20fp-growth").body())
                .contains("min-count: 2", "visitor: transaction", "page: item")
                .doesNotContain("min-support");
    }

    @Test
    void theEditorShowsProblemsAndARunShowsWhyItFailed(Site site) throws Exception {
        site.post("tables/errands?file=errands.basket", "stamps,string,glue\nstamps,glue\n");
        site.post("tasks", TASK.formatted("errands", ""));
        site.post("tasks", TASK.formatted("chores", ""));
        try (Tab tab = site.visit("/edit-task/errands")) {
            assertThat(tab.find(".notice.success")).isVisible();
            tab.type("Task document", TASK.formatted("errands", "min-support: 7"));
            assertThat(tab.find(".notice.error")).containsText("min-support");

            tab.type("Task document", TASK.formatted("chores", "max-results: 2"));
            assertThat(tab.find(".notice.success")).isVisible();
            tab.press("Save");
            assertThat(tab.find(".notice.error")).containsText("chores");
            assertThat(site.server().call("GET", "tasks/chores").body()).contains("\"revision\":1");

            tab.type("Task document", TASK.formatted("errands", "max-results: 2"));
            tab.press("Save");
            assertThat(tab.find(".byline")).containsText("Revision 2");
            tab.press("Run");
            assertThat(tab.find(".byline")).containsText("Failed");
            assertThat(tab.find(".notice.error")).containsText("max-results");
        }
    }
}
