package org.polymine.engine.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Field;
import org.polymine.api.Role;
import org.polymine.engine.json.Json;
import org.polymine.warehouse.store.Sandbox;

/** Each step through a task document, against answers worked out by hand. */
class UserQueryTest extends ShapingTestBase {
    private static String sql(String query) {
        return "{data: [orders, people], sql: " + Json.write(query) + "}";
    }

    @Test
    void runsAQueryAndKeepsRolesByName() {
        Shaped query = run(
                sql(
                        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2), o AS (SELECT * FROM Orders)\n"
                                + "SELECT id, max(age) AS age, sum(i)::DECIMAL(9, 2) AS s, day::DATE AS d, 'NaN'::DOUBLE AS nan FROM o JOIN people ON name = customer, n, range(1) GROUP BY ALL ORDER BY id; -- done"));
        assertThat(query.lines())
                .containsExactly("id,age,s,d,nan", "1,31,6,2024-01-05,", "2,40,3,2024-01-31,", "3,31,6,2024-02-01,");
        assertThat(query.outcome().parts().get(0).table().schema().fields())
                .extracting(Field::role)
                .containsExactly(Role.ID, Role.TARGET, Role.INPUT, Role.TIME, Role.INPUT);
        assertThat(lines(sql("SELECT * FROM orders WHERE false"))).hasSize(1);
        assertRefused(sql("SELEC 1"), "not valid SQL");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT * FROM 'SECRET'",
                "SELECT * FROM read_csv('SECRET')",
                "SELECT (SELECT content FROM read_text('SECRET'))",
                "SELECT * FROM glob('*')",
                "FROM odd",
                "SELECT * FROM query('SELECT 1')",
                "SELECT * FROM duckdb_settings()",
                "WITH duc\u212Adb_views AS (SELECT 1) FROM duckdb_views",
                "SELECT current_query()",
                "FROM information_schema.views",
                "FROM sqlite_master",
                "SELECT current_setting('allowed_paths')",
                "SELECT * FROM (WITH duckdb_views AS (SELECT 1) SELECT 1), duckdb_views",
                "WITH duckdb_views AS (FROM duckdb_views) FROM duckdb_views",
                "SHOW ALL TABLES",
                "SELECT pg_get_viewdef(1)",
                "COPY orders TO 'TARGET'",
                "WITH x AS (COPY orders TO 'TARGET') SELECT 1",
                "SELECT 1; COPY orders TO 'TARGET'",
                "SELECT 1; SELECT 2",
                "ATTACH 'TARGET'",
                "EXPORT DATABASE 'TARGET'",
                "INSTALL httpfs",
                "SET threads = 8",
                "CREATE TABLE t AS SELECT 1",
                "WITH x AS (DELETE FROM orders RETURNING *) FROM x",
                "PRAGMA version"
            })
    void aQueryReadsAndWritesNothingElse(String attempt) {
        Path target = folder.resolve("written");
        assertThatThrownBy(() -> run(
                        sql(attempt.replace("SECRET", folder.resolve("o.csv").toString())
                                .replace("TARGET", target.toString()))))
                .hasMessageMatching("Step 'out': (Give one SELECT|The query reads|The function).*");
        assertThat(target).doesNotExist();
    }

    @Test
    void behindTheGuardTheDatabaseItselfReachesNoOtherFile() throws IOException {
        try (Sandbox sandbox = new Sandbox(warehouse, Files.createTempDirectory(folder, "box"), () -> {})) {
            sandbox.offer("orders", sources.get("orders"), false);
            sandbox.seal(0);
            assertThat(sandbox.count("orders")).isEqualTo(5);
            for (String attempt : List.of(
                    "FROM read_csv('" + folder.resolve("o.csv") + "')",
                    "COPY orders TO '" + folder.resolve("written") + "'",
                    "SET enable_external_access = true")) {
                assertThatThrownBy(() -> sandbox.ask(attempt), attempt)
                        .hasMessageMatching(".*(disabled by configuration|locked).*");
            }
        }
    }

    @Test
    void anEndlessQueryStopsAtACancel() throws IOException {
        AtomicInteger checks = new AtomicInteger();
        try (Sandbox sandbox = new Sandbox(warehouse, Files.createTempDirectory(folder, "box"), () -> {
            if (checks.incrementAndGet() > 3) {
                throw new CancellationException();
            }
        })) {
            assertThatThrownBy(() -> sandbox.ask("SELECT max(hash(range)) FROM range(1000000000000000)"))
                    .isInstanceOf(CancellationException.class);
        }
    }
}
