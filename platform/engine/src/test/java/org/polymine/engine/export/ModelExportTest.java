package org.polymine.engine.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.StringReader;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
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
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.engine.Fixtures;
import org.polymine.engine.export.pmml.PmmlExport;
import org.polymine.engine.export.sql.SqlExport;
import org.polymine.engine.json.Json;
import org.polymine.engine.score.Decision;
import org.polymine.engine.score.Pipeline;
import org.polymine.engine.score.Scorer;

/** Has pmml4s and DuckDB score the exports of random models, and compares them with our own scores row for row. */
class ModelExportTest {
    private static final Table ROWS = new RandomModels(0).rows(120);
    private static Connection duckDb;
    private static Validator schema;

    @BeforeAll
    static void load() throws Exception {
        schema = SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI)
                .newSchema(org.dmg.pmml.PMML.class.getResource("/pmml.xsd"))
                .newValidator();
        duckDb = DriverManager.getConnection("jdbc:duckdb:");
        try (Statement create = duckDb.createStatement()) {
            create.execute("CREATE TABLE \"my rows\" (x DOUBLE, \"n \"\"m\"\"\" BIGINT, day DATE, kind VARCHAR, \"it's\" VARCHAR)");
        }
        try (PreparedStatement insert = duckDb.prepareStatement("INSERT INTO \"my rows\" VALUES (?, ?, ?, ?, ?)")) {
            for (int row = 0; row < ROWS.rows(); row++) {
                for (int column = 0; column < 5; column++) {
                    insert.setObject(column + 1, ROWS.value(row, column));
                }
                insert.execute();
            }
        }
    }

    @AfterAll
    static void close() throws SQLException {
        duckDb.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tree", "spreading tree", "rules", "forest", "boosting", "linear", "network", "average", "vote", "stack"})
    void everyRouteAgrees(String form) throws Exception {
        for (int seed = 0; seed < Integer.getInteger("seeds", 7); seed++) {
            RandomModels random = new RandomModels(seed);
            Field target = random.target(new int[] {2, 3, 0, 6, 2, 3, 0}[seed % 7]);
            int classes = target.labels().size();
            Pipeline model = seed % 7 < 4
                    ? new Pipeline(List.of(random.model(form, RandomModels.INPUTS, target)))
                    : random.prepared(
                            inputs -> random.model(form, inputs, target),
                            classes == 0 ? List.of() : List.of(new Transform.Reweigh(target, Doubles.of(Arrays.copyOf(new double[] {4, 1, 0.5}, classes)))));
            Decision decision = seed % 7 == 4
                    ? new Decision.Cutoff(1, 0.2)
                    : seed % 7 == 5 ? new Decision.LeastCost(List.of(Doubles.of(0, 5, 9), Doubles.of(1, 0, 1), Doubles.of(1, 2, 0))) : null;
            check(new Pipeline(model.stages(), decision), form + " " + seed);
        }
    }

    @Test
    void clustersAgree() throws Exception {
        RandomModels random = new RandomModels(1);
        check(new Pipeline(List.of(random.clusters(RandomModels.INPUTS))), "clusters");
        check(random.prepared(random::clusters, List.of()), "prepared clusters");
    }

    @Test
    void refusesOtherFormsByName() {
        Field target = new RandomModels(1).target(2);
        Opaque opaque = new Opaque(List.of(), target, 1, new byte[0]);
        Ensemble bag = new Ensemble(List.of(), target, List.of(new Fitted("knn", opaque)), new Ensemble.Average(Doubles.of(1)));
        assertThatThrownBy(() -> PmmlExport.write(new Pipeline(List.of(bag)), "bagging"))
                .hasMessageContainingAll("bagging", "PMML", "opaque", "knn");
        assertThatThrownBy(() -> SqlExport.write(new Pipeline(List.of(new Transform(List.of()))), "pca", "input"))
                .hasMessageContainingAll("pca", "SQL", "preparation alone");
    }

    private static void check(Pipeline written, String what) throws Exception {
        Pipeline model = Json.read(Json.write(written), Pipeline.class);
        assertThat(model).as(what).isEqualTo(written);
        Table ours = new Scorer(model, "m", Fixtures.library(), Fixtures.context()).score(ROWS);
        String pmml = PmmlExport.write(model, "m");
        schema.validate(new StreamSource(new StringReader(pmml)));
        org.pmml4s.model.Model evaluator = org.pmml4s.model.Model.fromString(pmml);
        try (Statement statement = duckDb.createStatement();
                ResultSet sql = statement.executeQuery(SqlExport.write(model, "m", "main.my rows"))) {
            assertThat(sql.getMetaData().getColumnCount()).isEqualTo(ours.columns().size() + 1);
            for (int row = 0; row < ROWS.rows(); row++) {
                assertThat(sql.next()).isTrue();
                Map<String, Object> given = new HashMap<>();
                for (int column = 0; column < 5; column++) {
                    Object value = ROWS.value(row, column);
                    given.put(ROWS.schema().fields().get(column).name(), value instanceof LocalDate day ? (Object) day.toEpochDay() : value);
                }
                Map<String, Object> theirs = evaluator.predict(given);
                for (int column = 5; column < ours.columns().size(); column++) {
                    String name = ours.schema().fields().get(column).name();
                    agree(ours.value(row, column), sql.getObject(name), "SQL of " + what + ", " + name + " of " + given);
                    agree(ours.value(row, column), theirs.get(name), "PMML of " + what + ", " + name + " of " + given);
                }
            }
        }
    }

    private static void agree(Object ours, Object theirs, String what) {
        if (ours instanceof Double number) {
            assertThat((Double) theirs).as(what).isCloseTo(number, within(1e-9));
        } else {
            assertThat(String.valueOf(theirs)).as(what).isEqualTo(ours.toString());
        }
    }
}
