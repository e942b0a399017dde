package org.polymine.service.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Role;
import org.polymine.service.ForbiddenException;
import org.polymine.service.account.Caller;
import org.polymine.service.catalog.Lineage;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.connection.ConnectionDraft;
import org.polymine.service.cube.CubeQuery;
import org.polymine.service.rule.KnownRule;
import org.polymine.service.rule.Rule;
import org.polymine.service.table.ImportRequest;

class CatalogTest extends HomeTestBase {
    private static final String PASSWORD = "tell-no-one";
    private static final String TASK =
            "# As typed.\nname: größe\nsteps:\n  rows: {source: crm.orders}  \n  remote: {source: erp_table, connection: erp}\n";

    @BeforeAll
    void fill() {
        load("crm.orders", "country,100%_share\nNO,1\n");
        append("crm.orders", "country,100%_share\nSE,2\n");
        home.connections()
                .save(OWNER, new ConnectionDraft("erp", "The ledger", "jdbc:none:erp", "reader", PASSWORD, false));
        home.tasks().save(OWNER, TASK);
        home.cubes()
                .create(
                        OWNER,
                        "{subject: trade, cubes: {orders: {facts: crm.orders, dimensions: {land: {levels: country}}, measures: {turnover: {count: rows}}}}}");
        home.catalog().describe(OWNER, new ObjectRef(ObjectKind.TABLE, "crm.orders"), "Bookings: from the ÖST office");
        home.catalog().describe(OWNER, new ObjectRef(ObjectKind.COLUMN, "crm.orders/COUNTRY"), "no");
        home.curation().setRoles(OWNER, "crm.orders", Map.of("country", Role.TARGET));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            office öst | table 'crm.orders'
            %_         | column 'crm.orders/100%_share'
            country    | column 'crm.orders/country', dimension 'trade.land'
            turnover   | cube 'trade.orders'
            GRÖ        | task 'größe'
            erp        | step 'größe/remote', connection 'erp'
            trade      | subject 'trade'
            """)
    void findsEachKindByItsWords(String words, String found) {
        assertThat(home.catalog().search(OWNER, words).stream()
                        .map(entry -> entry.object().phrase())
                        .collect(joining(", ")))
                .isEqualTo(found);
    }

    @Test
    void lineageRunsBothWaysFromAVersion() {
        Lineage lineage = home.catalog().lineage(OWNER, new ObjectRef(ObjectKind.VERSION, "crm.orders@2"));
        assertThat(lineage.edges())
                .map(edge -> lineage.nodes().get(edge.from()).title() + " > "
                        + lineage.nodes().get(edge.to()).title())
                .containsExactlyInAnyOrder(
                        "rows.csv > crm.orders@1",
                        "crm.orders@1 > crm.orders@2",
                        "rows.csv > crm.orders@2",
                        "crm.orders@2 > crm.orders@3",
                        "crm.orders@3 > trade.orders");
    }

    @Test
    void definitionsMoveWholeToAnotherHomeWithoutThePassword(@TempDir Path elsewhere) throws IOException {
        String file = home.catalog().exportProject(OWNER);
        assertThat(file).doesNotContain(PASSWORD);
        try (OpenHome other = openIn(elsewhere)) {
            assertThatThrownBy(() -> other.catalog()
                            .importProject(OWNER, file.replace("connection: erp", "nonsense: erp"), false))
                    .hasMessageContaining("Task 1 of the file");
            assertThat(other.connections().list(OWNER)).as("all or nothing").isEmpty();
            assertThat(other.catalog().importProject(OWNER, file, false))
                    .contains("Added the task 'größe'.", "The connection 'erp' has no password until one is entered.");
            assertThat(other.catalog().exportProject(OWNER)).isEqualTo(file);
            assertThat(other.tasks().get(OWNER, "größe").document()).isEqualTo(TASK);
            assertThat(other.catalog().importProject(OWNER, file, false)).isEmpty();

            load(
                    other,
                    "rows.csv",
                    "country,100%_share\nDK,1\n",
                    new ImportRequest("crm.orders", false, Map.of(), Map.of()));
            assertThat(other.tables()
                            .schema(OWNER, "crm.orders")
                            .field("country")
                            .role())
                    .isEqualTo(Role.TARGET);
            assertThat(other.cubes().countFacts(OWNER, CubeQuery.whole("trade.orders")))
                    .isEqualTo(1);

            String edited = file.replace("As typed", "Edited");
            assertThatThrownBy(() -> other.catalog().importProject(OWNER, edited, false))
                    .hasMessageContaining("has another task 'größe'");
            assertThat(other.catalog().importProject(OWNER, edited, true))
                    .containsExactly("Replaced the task 'größe'.");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql://h/d?user=a&Password=hunter2",
                "jdbc:mysql://a:hunter2@h/d",
                "jdbc:sqlserver://h;pwd=hunter2",
                "jdbc:oracle:thin:a/hunter2@h"
            })
    void aPasswordInTheAddressIsRefusedUnquoted(String url) {
        assertThatThrownBy(() -> home.connections().save(OWNER, new ConnectionDraft("leaky", "", url, "", null, false)))
                .hasMessageContaining("holds a password")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aStoredPasswordDoesNotFollowANewAddress() {
        assertThatThrownBy(() -> home.connections()
                        .save(OWNER, new ConnectionDraft("erp", "", "jdbc:none:other", "reader", null, false)))
                .hasMessageContaining("Enter the password again");
        assertThatThrownBy(() -> home.connections().delete(OWNER, "ERP"))
                .hasMessageContaining("in use by task 'größe'");
    }

    @Test
    void knownRulesTravelWithTheProjectAndNeedASignIn() {
        Rule rule = new Rule(List.of("null", "007", "a: b"), List.of("~"));
        assertThatThrownBy(() -> home.rules().markKnown(new Caller("nobody"), List.of(rule), ""))
                .isInstanceOf(ForbiddenException.class);
        home.rules().markKnown(OWNER, List.of(rule), "Sold as a set");
        List<KnownRule> before = home.rules().known(OWNER);
        String project = home.catalog().exportProject(OWNER);

        home.rules().forget(OWNER, List.of(rule));
        assertThat(home.rules().findKnown(OWNER, rule)).isEmpty();
        assertThat(home.catalog().importProject(OWNER, project, false)).containsExactly("Added 1 known rule.");
        assertThat(home.rules().known(OWNER))
                .isEqualTo(before)
                .singleElement()
                .extracting(KnownRule::note)
                .isEqualTo("Sold as a set");
        assertThat(home.catalog().importProject(OWNER, project, false)).isEmpty();
        home.rules().forget(OWNER, List.of(rule));
    }
}
