package org.polymine.acceptance.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.polymine.acceptance.Product;
import org.polymine.acceptance.Rest;
import org.polymine.engine.json.Json;
import org.polymine.service.alert.AlertInfo;
import org.polymine.service.schedule.FiringInfo;
import org.polymine.service.schedule.ScheduleInfo;

/** Schedules and alerts in a real server, with its workers and its mail library inside their bundles. */
@ExtendWith(Site.Shared.class)
class SchedulesIT {
    @Test
    void aScheduleShowsItsTimesAndABackfillCanBeRepeated(Site site) throws Exception {
        Rest rest = new Rest(site.server());
        rest.post("tables/stock?file=stock.csv", "item,count\nnut,4\nbolt,7\n");
        rest.post("tasks", """
                name: stocktaking
                parameters: {month: {type: month}}
                steps: {rows: {source: stock}, kept: {publish: rows, as: stock_history, period: {month: $month}}}
                """);
        try (Tab tab = site.visit("/edit-schedule?task=stocktaking")) {
            tab.type("month", "this-month");
            tab.pick("Time zone", "Asia/Seoul");
            tab.select("When", "By a cron expression");
            tab.type("Cron expression", "0 6 31 2 *");
            assertThat(tab.find(".beside")).containsText("No month has the day");
            tab.type("Cron expression", "0 6 29 2 *");
            assertThat(tab.find(".due-times li")).hasCount(5);
            assertThat(tab.find(".due-times li").last())
                    .containsText(Pattern.compile("(\\d{4})-02-29 06:00 KST.*month = \\1-02"));
            tab.press("Save schedule");

            tab.press("Backfill");
            tab.type("First day", "2019-01-01");
            tab.type("Last day", "2024-12-31");
            assertThat(tab.find(".backfill-plan li")).containsText(new String[] {"month = 2020-02", "month = 2024-02"});
            tab.press("Start the backfill");
            assertThat(tab.find(".firings .badge")).hasText(new String[] {"Succeeded", "Succeeded"});

            assertThat(site.product()
                            .run(
                                    "schedule",
                                    "backfill",
                                    "stocktaking",
                                    "--from",
                                    "2020-01-01",
                                    "--to",
                                    "2020-12-31",
                                    "--format",
                                    "csv")
                            .column("due"))
                    .containsExactly("2020-02-29T06:00:00+09:00");
            assertThat(tab.find(".firings .badge")).hasText(new String[] {"Succeeded", "Succeeded", "Succeeded"});
            assertThat(rest.get("tables/stock_history/export?format=csv").lines())
                    .containsExactlyInAnyOrder(
                            "item,count,month", "nut,4,2020-02", "bolt,7,2020-02", "nut,4,2024-02", "bolt,7,2024-02");
        }
        rest.delete("tasks/stocktaking");
        assertThat(rest.refusal("GET", "schedules/stocktaking")).contains("no schedule");
    }

    @Test
    void driftFromANamedModelReachesTheInboxAMailboxAndAWebhookOnce(Site site) throws Exception {
        Rest rest = new Rest(site.server());
        rest.post("tables/loans?file=loans.csv", loans(1, 600, 0));
        rest.saveTask(
                "lend",
                "past: {source: loans, roles: {bad: target}}, rows: {sql: 'SELECT income * 12 AS yearly, age, bad FROM past', data: [past]},"
                        + " tree: {mine: cart, data: rows, roles: {bad: target}}, named: {register: tree, as: lender}");
        rest.run("lend");
        rest.delete("tasks/lend");
        rest.post("tables/loans/upkeep/erase");
        rest.post("tables/applicants?file=new.csv", loans(2, 1, 0));
        rest.saveTask(
                "decide",
                "fresh: {source: applicants}, rows: {sql: 'SELECT income * 12 AS yearly, age FROM fresh', data: [fresh]},"
                        + " lender: {model: lender}, scores: {apply: lender, data: rows}");

        try (Receivers receivers = new Receivers()) {
            rest.put("alerts/settings", """
                    {"mail": {"host": "127.0.0.1", "port": %d, "security": "none", "from": "polymine@example.com"}, "allowedWebhooks": ["%s"]}
                    """.formatted(receivers.mailPort(), receivers.webhook()));
            site.product()
                    .run(
                            "alert-rule",
                            "save",
                            "shifted",
                            "--on",
                            "drift",
                            "--task",
                            "decide",
                            "--email",
                            "team@example.com",
                            "--webhook",
                            receivers.webhook());
            rest.post("schedules", "{\"task\": \"decide\", \"when\": {\"newVersionOf\": \"applicants\"}}");
            for (int shift : List.of(0, 50, 60)) {
                FiringInfo before = last(rest);
                rest.post("tables/applicants?file=new.csv", loans(3 + shift, 150, shift));
                Product.eventually("the new rows are scored", () -> {
                    FiringInfo last = last(rest);
                    return last != null && !last.equals(before) && last.state() == FiringInfo.State.SUCCEEDED;
                });
            }
            Product.eventually(
                    "both runs are counted", () -> alerts(rest).stream().anyMatch(alert -> alert.occurrences() == 2));
            assertThat(alerts(rest)).map(AlertInfo::title).containsExactly("Inputs of decide have drifted: yearly");

            try (Tab tab = site.visit("/alerts?show=unread")) {
                tab.follow("Inputs of decide have drifted: yearly");
                assertThat(tab.find(".alert-message")).containsText("those that lender@1 learned from");
                assertThat(tab.rows("Deliveries").locator(".badge")).hasText(new String[] {"Sent", "Sent"});
                tab.press("Acknowledge");
                assertThat(tab.find(".byline")).containsText("Acknowledged");
            }
            assertThat(receivers.mails())
                    .singleElement()
                    .asString()
                    .contains("Subject: [Polymine] Inputs of decide have drifted: yearly");
            assertThat(receivers.posts())
                    .singleElement()
                    .asString()
                    .contains("\"kind\":\"drift\"", "\"rule\":\"shifted\"");
        }
    }

    private static FiringInfo last(Rest rest) throws Exception {
        return Json.read(rest.get("schedules/decide"), ScheduleInfo.class).last();
    }

    private static List<AlertInfo> alerts(Rest rest) throws Exception {
        return Json.readList(rest.get("alerts"), AlertInfo.class).stream()
                .filter(alert -> "decide".equals(alert.task()))
                .toList();
    }

    private static String loans(long seed, int rows, int richerBy) {
        Random random = new Random(seed);
        return random.ints(rows, 0, 100)
                .mapToObj(income ->
                        (income + richerBy) + "," + (20 + random.nextInt(50)) + (income < 30 ? ",yes\n" : ",no\n"))
                .collect(joining("", "income,age,bad\n", ""));
    }
}
