package org.polymine.acceptance.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import java.io.StringReader;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.util.Properties;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.polymine.acceptance.Rest;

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
            tab.press("Go on in the diagram");
            new Diagram(tab).choose("model");
            assertThat(tab.field("Min count")).hasValue("2");
            tab.press("Save");
            tab.awaitHeading("Edit visits fp-growth");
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

    @Test
    void anEditOfAnOlderRevisionIsRefusedOverRestAndOnTheCommandLine(Site site) throws Exception {
        Rest rest = new Rest(site.server());
        String first = "name: ledger\nsteps:\n  rows: {source: entries}\n";
        rest.post("tables/entries?file=entries.csv", "amount\n1\n");
        rest.post("tasks", first);
        String tag = site.server()
                .call("GET", "tasks/ledger")
                .headers()
                .firstValue("ETag")
                .orElseThrow();

        Assertions.assertThat(put(site, first + "seed: 2\n", tag).headers().firstValue("ETag"))
                .contains("\"2\"");
        HttpResponse<String> late = put(site, first + "seed: 3\n", tag);
        Assertions.assertThat(late.statusCode()).isEqualTo(412);
        Assertions.assertThat(late.body()).contains("+seed: 2");
        Assertions.assertThat(site.server()
                        .call("PUT", "tasks/ledger", HttpRequest.BodyPublishers.ofString(first))
                        .statusCode())
                .isEqualTo(428);
        site.product().write("ledger.yaml", first + "seed: 4\n");
        Assertions.assertThat(site.product().refusal("task", "save", "ledger.yaml", "--base", "1"))
                .contains("revision 2", "+seed: 2");
        Assertions.assertThat(rest.get("tasks/ledger/document")).isEqualTo(first + "seed: 2\n");
    }

    private static HttpResponse<String> put(Site site, String document, String tag) throws Exception {
        Properties address = new Properties();
        address.load(new StringReader(Files.readString(site.product().home().resolve("server.properties"))));
        HttpRequest request = HttpRequest.newBuilder(site.server().url().resolve("api/v1/tasks/ledger"))
                .headers("Authorization", "Bearer " + address.getProperty("token"), "If-Match", tag)
                .PUT(HttpRequest.BodyPublishers.ofString(document))
                .build();
        return HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
    }

    @Test
    void aTaskIsImportedCopiedArchivedAndFoundAgain(Site site) throws Exception {
        site.post("tables/parcels?file=parcels.csv", "weight\n1\n");
        String document = "name: weighing  # on arrival\nsteps: {rows: {source: parcels}}\n";
        try (Tab tab = site.visit("/tasks")) {
            tab.press("Import");
            tab.upload("weighing.yaml", document.getBytes(UTF_8));
            tab.press("Duplicate");
            tab.press("Make the copy");
            tab.awaitHeading("weighing copy");
            Assertions.assertThat(tab.downloadLines("Export")).contains("name: weighing copy  # on arrival");
            tab.press("Archive");
            tab.press("Yes, archive");
            assertThat(tab.named(AriaRole.BUTTON, "Unarchive")).isVisible();

            tab.visit("/tasks?table=parcels");
            assertThat(tab.rows("Tasks").getByRole(AriaRole.LINK)).hasText(new String[] {"weighing"});
            tab.field("Archived").check();
            assertThat(tab.rows("Tasks").getByRole(AriaRole.LINK)).hasText(new String[] {"weighing copy"});
            tab.type("Search", "on departure");
            tab.awaitHeading("No task fits");
        }
    }
}
