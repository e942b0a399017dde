package org.polymine.service.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.polymine.metadata.audit.SavedEvent;
import org.polymine.metadata.audit.Stretch;
import org.polymine.metadata.run.Run;
import org.polymine.service.ForbiddenException;
import org.polymine.service.NotFoundException;
import org.polymine.service.account.Caller;
import org.polymine.service.account.Identity;
import org.polymine.service.account.Provider;
import org.polymine.service.alert.AlertRuleDefinition;
import org.polymine.service.alert.AlertSettings;
import org.polymine.service.alert.Alerts;
import org.polymine.service.audit.AuditEvent;
import org.polymine.service.audit.AuditQuery;
import org.polymine.service.catalog.CatalogEntry;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.connection.ConnectionDraft;
import org.polymine.service.internal.run.Submissions;
import org.polymine.service.project.Member;
import org.polymine.service.project.ProjectInfo;
import org.polymine.service.project.Quota;
import org.polymine.service.result.ResultId;
import org.polymine.service.rights.Right;
import org.polymine.service.rule.Rule;
import org.polymine.service.run.RunQuery;
import org.polymine.service.run.RunRequest;
import org.polymine.service.schedule.ScheduleDefinition;
import org.polymine.service.table.ExportFormat;
import org.polymine.service.table.ImportRequest;
import org.polymine.service.table.TableInfo;
import org.polymine.service.table.Tables;
import org.polymine.service.table.Upload;

class ProjectsTest extends AutomationTestBase {
    private Caller project(String name) {
        home.projects().create(OWNER, name, "");
        return OWNER.in(name);
    }

    private TableInfo load(Caller caller, String table, String csv) {
        return home.tables()
                .importUpload(
                        caller,
                        home.tables().upload(caller, "rows.csv", new ByteArrayInputStream(csv.getBytes(UTF_8))),
                        new ImportRequest(table, false, Map.of(), Map.of()));
    }

    private Automation automationOf(Caller caller) {
        return new Automation(
                home.project(home.rights().projectOf(caller).number()).storage,
                home.rights(),
                clock,
                false,
                "1",
                () -> {});
    }

    /** One of each kind, under names that every project uses. */
    private void furnish(Caller caller, String value) {
        load(caller, "shared", "kind,n\n" + value + ",1\n");
        home.catalog().describe(caller, new ObjectRef(ObjectKind.TABLE, "shared"), value);
        home.tasks()
                .save(
                        caller,
                        "{name: shared, description: " + value
                                + ", steps: {rows: {source: shared}, out: {publish: rows, as: copy}}}");
        home.cubes()
                .save(
                        caller,
                        "{subject: shared, description: " + value
                                + ", cubes: {all: {facts: shared, dimensions: {kind: {levels: [kind]}}, measures: {n: {sum: n}}}}}");
        home.connections().save(caller, new ConnectionDraft("shared", value, "jdbc:none:" + value, "", null, false));
        home.rules().markKnown(caller, List.of(new Rule(List.of("a"), List.of("b"))), value);
        Automation own = automationOf(caller);
        own.alertRules.save(
                caller,
                json(
                        "{'name': 'shared', 'description': '" + value + "', 'when': {'kind': 'failure'}, 'emails': ['"
                                + value + "@example.com']}",
                        AlertRuleDefinition.class));
        own.schedules.save(
                caller,
                json(
                        "{'name': 'shared', 'description': '" + value
                                + "', 'task': 'shared', 'when': {'cron': '0 * * * *'}, 'zone': 'UTC'}",
                        ScheduleDefinition.class));
        now = now.plus(Duration.ofHours(1));
        own.scheduler.round();
        home.project(home.rights().projectOf(caller).number())
                .storage
                .metadata()
                .run(metadata -> {
                    Run run = metadata.runs().find(metadata.runs().lastNumber()).orElseThrow();
                    metadata.results().add(run, value, "mine", "c45", "step-0", "{\"figures\": {}}");
                    metadata.runs().end(run, Run.State.FAILED, run.steps(), value);
                });
        own.scheduler.round();
        own.watch.round();
    }

    private String allSeenBy(Caller caller) {
        return List.of(
                        written(out -> home.tables().export(caller, "shared", ExportFormat.CSV, out)),
                        home.tables().list(caller),
                        home.tasks().list(caller),
                        home.cubes().subjects(caller),
                        home.connections().list(caller),
                        home.rules().known(caller),
                        home.schedules().list(caller, null),
                        home.alertRules().list(caller, null),
                        home.alerts().list(caller, Alerts.Filter.ALL, 0, 100),
                        home.runs().list(caller, RunQuery.ALL, 0, 100),
                        home.results().count(caller),
                        home.catalog().search(caller, ""),
                        home.catalog().exportProject(caller),
                        home.catalog().lineage(caller, new ObjectRef(ObjectKind.TABLE, "shared")))
                .toString();
    }

    @Test
    void projectsShareNamesAndNothingElse() throws IOException {
        // Both are made first, since a new project wakes the queue, and the test ends the runs itself.
        Caller north = project("north");
        Caller south = project("south");
        restart();
        // No round of the courier is called, so nothing is sent.
        home.alerts()
                .configure(
                        OWNER,
                        new AlertSettings(
                                new AlertSettings.MailServer(
                                        "mail.invalid",
                                        25,
                                        AlertSettings.Security.NONE,
                                        "",
                                        false,
                                        "polymine@example.com"),
                                List.of(),
                                ""),
                        null);
        furnish(north, "arctic");
        String before = allSeenBy(north);
        furnish(south, "austral");

        assertThat(allSeenBy(north)).isEqualTo(before).contains("arctic@example.com");
        assertThat(allSeenBy(south)).contains("austral@example.com").doesNotContain("arctic");
        assertThat(home.catalog().search(OWNER, "arctic")).isEmpty();

        long run = home.runs().list(north, RunQuery.ALL, 0, 1).get(0).id();
        long alert = home.alerts().list(north, Alerts.Filter.ALL, 0, 1).get(0).id();
        ObjectRef source = home.catalog().search(north, "rows.csv").stream()
                .map(CatalogEntry::object)
                .filter(object -> object.kind() == ObjectKind.SOURCE)
                .findFirst()
                .orElseThrow();
        ResultId result = new ResultId(run, "arctic");
        assertThat(List.<ThrowingCallable>of(
                        () -> home.runs().get(south, run),
                        () -> home.runs().log(south, run),
                        () -> home.runs().cancel(south, run),
                        () -> home.runs().retry(south, run),
                        () -> home.runs().replay(south, run),
                        () -> home.runs().deleteResults(south, run),
                        () -> home.comparisons().compare(south, run, run),
                        () -> home.results().get(south, result),
                        () -> home.models().register(south, result, "stolen", true, List.of()),
                        () -> home.alerts().get(south, alert),
                        () -> home.catalog().lineage(south, source),
                        () -> home.catalog().describe(south, source, "mine"),
                        () -> home.catalog().lineage(south, new ObjectRef(ObjectKind.RESULT, run + "/arctic"))))
                .allSatisfy(call -> assertThatThrownBy(call).isInstanceOf(NotFoundException.class));
        home.alerts().markAllRead(south);
        assertThat(home.alerts().count(north, Alerts.Filter.UNREAD)).isEqualTo(1);

        Caller viewer = home.accounts()
                .admit(new Identity(Provider.LDAP, "v", "viewer", List.of(), false), "")
                .in("north");
        home.projects().grant(north, new Member(Member.Kind.USER, "viewer", Right.VIEWER));
        assertThat(home.alerts().get(viewer, alert).deliveries()).isEmpty();
        assertThat(home.catalog().search(viewer, ""))
                .extracting(entry -> entry.object().kind())
                .contains(ObjectKind.TABLE)
                .doesNotContain(ObjectKind.USER, ObjectKind.CONNECTION);
        assertThat(home.projects().list(viewer)).extracting(ProjectInfo::name).containsExactly("north");
        assertThat(catchThrowable(() -> home.tables().list(viewer.in("south")))
                        .getMessage()
                        .replace("south", "none"))
                .isEqualTo(catchThrowable(() -> home.tables().list(viewer.in("none")))
                        .getMessage());
    }

    @Test
    void aLoadPastTheQuotaLeavesNothing() throws IOException {
        Caller small = project("small");
        load(small, "first", "n\n1\n");
        long used = home.projects().usage(small).bytes();
        int files = dataFiles();
        home.projects().setQuota(small, new Quota(used + used / 2, null, null));

        assertThatThrownBy(() -> load(small, "second", "n\n2\n")).hasMessageContaining("its quota is");
        assertThat(dataFiles()).isEqualTo(files);
        home.curation().delete(small, "first");
        assertThat(load(small, "second", "n\n2\n").rows()).isEqualTo(1);
    }

    @Test
    void onlyAnEmptyProjectIsDeletedAndItsNameBringsNothingBack() {
        Caller brief = project("Brief");
        home.projects().grant(brief, new Member(Member.Kind.GROUP, "all", Right.OWNER));
        load(brief, "rows", "n\n1\n");
        assertThatThrownBy(() -> home.projects().delete(brief)).hasMessageContaining("still has 1 table");
        assertThatThrownBy(() -> project("brief")).hasMessageContaining("already");
        assertThatThrownBy(() -> project("../up")).hasMessageContaining("cannot name a project");

        home.curation().delete(brief, "rows");
        home.projects().delete(brief);
        assertThatThrownBy(() -> home.tables().list(brief)).isInstanceOf(NotFoundException.class);
        assertThat(home.projects().members(project("brief"))).isEmpty();
        assertThat(load(brief, "rows", "n\n1\n").version()).isEqualTo(1);
    }

    @Test
    void anImportIsNotAcknowledgedIntoAProjectThatHasGone() {
        Caller doomed = project("doomed");
        Tables underWay = home.project(home.rights().projectOf(doomed).number()).tables;
        Upload upload = underWay.upload(doomed, "rows.csv", new ByteArrayInputStream("n\n1\n".getBytes(UTF_8)));
        List<Rule> known = List.of(new Rule(List.of("a"), List.of("b")));
        home.rules().markKnown(doomed, known, "");
        assertThatThrownBy(() -> home.projects().delete(doomed)).hasMessageContaining("1 known rule");
        home.rules().forget(doomed, known);
        home.projects().delete(doomed);

        assertThatThrownBy(() ->
                        underWay.importUpload(doomed, upload, new ImportRequest("rows", false, Map.of(), Map.of())))
                .hasMessageContaining("deleted meanwhile");
        // A page that names it must still open.
        home.subscribe(doomed, topic -> {}).cancel();
    }

    @Test
    void aRehearsalTakesNoPlaceInAProjectsQuota() {
        Caller tight = project("tight");
        load(tight, "rows", "n\n1\n");
        home.tasks().save(tight, "{name: copy, steps: {rows: {source: rows}, out: {publish: rows, as: copy}}}");
        home.projects().setQuota(tight, new Quota(null, null, 1));

        // Within one transaction that fails, so that the queue starts none of them.
        assertThatThrownBy(() -> home.project(home.rights().projectOf(tight).number())
                        .storage
                        .metadata()
                        .run(metadata -> {
                            metadata.runs()
                                    .queue(
                                            metadata.tasks().latest("copy").orElseThrow(),
                                            Run.Purpose.REHEARSAL,
                                            null,
                                            new Run.Terms(0, null, null, true, null),
                                            "{}",
                                            "{}",
                                            "1",
                                            "admin");
                            Submissions submissions = new Submissions(metadata, tight, "1");
                            assertThatCode(() -> submissions.real(RunRequest.of("copy"), LocalDate.EPOCH, null))
                                    .doesNotThrowAnyException();
                            submissions.real(RunRequest.of("copy"), LocalDate.EPOCH, null);
                        }))
                .hasMessageContaining("has 1 run waiting, which is its quota");
    }

    @Test
    void anAnalystImportsDefinitionsButChangesNoConnection() {
        Caller owner = project("moved");
        home.connections()
                .save(owner, new ConnectionDraft("erp", "", "jdbc:none:erp", "reader", "its password", false));
        Caller analyst = home.accounts()
                .admit(new Identity(Provider.LDAP, "a", "analyst", List.of(), false), "")
                .in("moved");
        home.projects().grant(owner, new Member(Member.Kind.USER, "analyst", Right.ANALYST));
        String file = home.catalog().exportProject(analyst);

        assertThat(home.catalog().importProject(analyst, file, false)).isEmpty();
        for (String changed : List.of(
                file.replace("none:erp", "none:other"), file.replace("erp:", "new:"), file.replace("false", "true"))) {
            assertThatThrownBy(() -> home.catalog().importProject(analyst, changed, true))
                    .isInstanceOf(ForbiddenException.class)
                    .hasMessageContaining("only an administrator may add or change the connection");
        }
        assertThat(home.catalog().exportProject(analyst)).isEqualTo(file);
    }

    @Test
    void theAuditLogIsSearchedAndExportedAsText() {
        Caller audited = project("audited").from("10.1.2.3");
        home.tables()
                .importUpload(
                        audited,
                        home.tables()
                                .upload(audited, "=cmd 100%.csv", new ByteArrayInputStream("n\n1\n".getBytes(UTF_8))),
                        new ImportRequest("t", false, Map.of(), Map.of()));
        written(out -> home.tables().export(audited, "t", ExportFormat.CSV, out));
        assertThatThrownBy(() -> home.curation().delete(audited, "absent")).isInstanceOf(NotFoundException.class);

        AuditQuery tables = new AuditQuery("(Command Line)", "audited", "table", null, "", null, null);
        assertThat(home.audit().search(OWNER, tables, 0, 10))
                .extracting(event -> event.action() + " " + event.target() + " "
                        + event.outcome().id())
                .containsExactly(
                        "table.delete absent failed",
                        "table.export t, csv done",
                        "table.import =cmd 100%.csv, as t done");
        assertThat(home.audit().count(OWNER, new AuditQuery(null, null, null, null, "10.1.2 0%", null, null)))
                .isEqualTo(1);
        assertThat(home.audit().count(OWNER, new AuditQuery(null, "audited", "tab", null, "", null, null)))
                .isZero();
        assertThat(home.audit()
                        .count(
                                OWNER,
                                new AuditQuery(
                                        null,
                                        "audited",
                                        null,
                                        null,
                                        "",
                                        Instant.now().plusSeconds(1),
                                        null)))
                .isZero();
        assertThat(written(out -> home.audit().export(OWNER, tables, ExportFormat.CSV, out)))
                .hasLineCount(4)
                .contains("table.import,\"'=cmd 100%.csv, as t\",done,t@1");
    }

    @Test
    void pagesOfTheAuditLogRunOnAcrossItsStretches() {
        int events = Stretch.LENGTH + 300;
        for (int first = 0; first < events; first += 100) {
            int start = first;
            storage()
                    .metadata()
                    .run(metadata -> IntStream.range(start, start + 100)
                            .forEach(number -> metadata.audit()
                                    .add(
                                            new SavedEvent.Deed(
                                                    number % 100 == 0 ? "rare" : "usual",
                                                    "",
                                                    "",
                                                    "test.fill",
                                                    Integer.toString(number)),
                                            "DONE",
                                            "")));
        }
        AuditQuery rare = new AuditQuery("rare", null, null, null, "", null, null);
        List<String> expected = IntStream.iterate(events - 100, number -> number >= 0, number -> number - 100)
                .mapToObj(Integer::toString)
                .toList();

        assertThat(home.audit().count(OWNER, rare)).isEqualTo(expected.size());
        for (int offset : List.of(0, 98, 100, 101, 103, 200)) {
            assertThat(home.audit().search(OWNER, rare, offset, 4))
                    .extracting(AuditEvent::target)
                    .isEqualTo(expected.stream().skip(offset).limit(4).toList());
        }
        assertThat(written(out -> home.audit().export(OWNER, rare, ExportFormat.CSV, out)))
                .hasLineCount(expected.size() + 1);
    }
}
