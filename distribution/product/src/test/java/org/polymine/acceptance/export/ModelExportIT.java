package org.polymine.acceptance.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Doubles;
import org.polymine.api.Ensemble;
import org.polymine.api.Field;
import org.polymine.api.Fitted;
import org.polymine.api.Opaque;
import org.polymine.api.Transform;
import org.polymine.api.Tree;
import org.polymine.engine.export.pmml.PmmlExport;
import org.polymine.engine.export.sql.SqlExport;
import org.polymine.engine.score.Decision;
import org.polymine.engine.score.Pipeline;

/** The exports of random models of every form. The system property {@code seeds} asks for more of them. */
class ModelExportIT {
    private static OtherScorers others;

    @BeforeAll
    static void load() throws SQLException {
        others = new OtherScorers(new RandomModels(0).rows(60));
    }

    @AfterAll
    static void close() throws SQLException {
        others.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tree",
                "spreading tree",
                "rules",
                "forest",
                "boosting",
                "linear",
                "network",
                "average",
                "vote",
                "stack"
            })
    void everyRouteAgrees(String form) throws Exception {
        for (int seed = 0; seed < Integer.getInteger("seeds", 7); seed++) {
            RandomModels random = new RandomModels(seed);
            Field target = random.target(new int[] {2, 3, 0, 6, 2, 3, 0}[seed % 7]);
            int classes = target.labels().size();
            Pipeline model = seed % 7 < 4
                    ? new Pipeline(List.of(random.model(form, RandomModels.INPUTS, target)))
                    : random.prepared(
                            inputs -> random.model(form, inputs, target),
                            classes == 0
                                    ? List.of()
                                    : List.of(new Transform.Reweigh(
                                            target, Doubles.of(Arrays.copyOf(new double[] {4, 1, 0.5}, classes)))));
            Decision decision = seed % 7 == 4
                    ? new Decision.Cutoff(1, 0.2)
                    : seed % 7 == 5
                            ? new Decision.LeastCost(
                                    List.of(Doubles.of(0, 5, 9), Doubles.of(1, 0, 1), Doubles.of(1, 2, 0)))
                            : null;
            others.check(new Pipeline(model.stages(), decision), form + " " + seed);
        }
    }

    @Test
    void clustersAgree() throws Exception {
        RandomModels random = new RandomModels(1);
        others.check(new Pipeline(List.of(random.clusters(RandomModels.INPUTS))), "clusters");
        others.check(random.prepared(random::clusters, List.of()), "prepared clusters");
    }

    @Test
    void sqlReadsBooleansAndKeepsItsOwnColumnsApart() throws SQLException {
        Field paid = Field.nominal("paid", List.of("No", "Yes"));
        Tree tree = new Tree(
                List.of(paid),
                new RandomModels(1).target(2),
                List.of(
                        new Tree.Node(List.of(2.0, 2.0), new Tree.ByLabel(0), List.of(1, 2)),
                        Tree.Node.leaf(List.of(2.0, 0.0)),
                        Tree.Node.leaf(List.of(0.0, 2.0))));
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckDb.createStatement()) {
            statement.execute(
                    "CREATE TABLE input AS FROM (VALUES (false, 1, 9), (true, 1, 9), (NULL, 1, 9)) t(paid, polymine_row, p_no)");
            try (ResultSet shares = statement.executeQuery("SELECT string_agg(p_no, ' ' ORDER BY polymine_row) FROM ("
                    + SqlExport.write(new Pipeline(List.of(tree)), "m", "input") + ")")) {
                assertThat(shares.next()).isTrue();
                assertThat(shares.getString(1)).isEqualTo("1.0 0.0 0.5");
            }
        }
    }

    @Test
    void refusesOtherFormsByName() {
        Field target = new RandomModels(1).target(2);
        Opaque opaque = new Opaque(List.of(), target, 1, new byte[0]);
        Ensemble bag = new Ensemble(
                List.of(), target, List.of(new Fitted("knn", opaque)), new Ensemble.Average(Doubles.of(1)));
        assertThatThrownBy(() -> PmmlExport.write(new Pipeline(List.of(bag)), "bagging"))
                .hasMessageContainingAll("bagging", "PMML", "opaque", "knn");
        assertThatThrownBy(() -> SqlExport.write(new Pipeline(List.of(new Transform(List.of()))), "pca", "input"))
                .hasMessageContainingAll("pca", "SQL", "preparation alone");
    }
}
