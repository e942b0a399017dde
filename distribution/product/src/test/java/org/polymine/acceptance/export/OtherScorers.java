package org.polymine.acceptance.export;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.StringReader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.polymine.api.Field;
import org.polymine.api.Table;
import org.polymine.engine.export.pmml.PmmlExport;
import org.polymine.engine.export.sql.SqlExport;
import org.polymine.engine.json.Json;
import org.polymine.engine.score.Pipeline;
import org.polymine.engine.score.Scorer;
import org.polymine.engine.work.Workspace;
import org.xml.sax.SAXException;

/** Has pmml4s and DuckDB score some rows with a model's exports, and holds them to our own scores. */
final class OtherScorers implements AutoCloseable {
    static final Validator SCHEMA = schema();

    private final Table rows;
    private final Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
    private final Workspace workspace = new Workspace(1, Path.of(System.getProperty("java.io.tmpdir")));

    OtherScorers(Table rows) throws SQLException {
        this.rows = rows;
        List<Field> fields = rows.schema().fields();
        try (Statement create = duckDb.createStatement()) {
            create.execute(fields.stream()
                    .map(field -> '"' + field.name().replace("\"", "\"\"") + "\" "
                            + switch (field.type()) {
                                case NUMERIC -> "DOUBLE";
                                case WHOLE -> "BIGINT";
                                case DATE, TIMESTAMP -> field.type().name();
                                default -> "VARCHAR";
                            })
                    .collect(joining(", ", "CREATE TABLE \"my rows\" (", ")")));
        }
        try (PreparedStatement insert =
                duckDb.prepareStatement("INSERT INTO \"my rows\" VALUES (?" + ", ?".repeat(fields.size() - 1) + ")")) {
            for (int row = 0; row < rows.rows(); row++) {
                for (int column = 0; column < fields.size(); column++) {
                    insert.setObject(column + 1, rows.value(row, column));
                }
                insert.execute();
            }
        }
    }

    private static Validator schema() {
        try {
            return SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI)
                    .newSchema(org.dmg.pmml.PMML.class.getResource("/pmml.xsd"))
                    .newValidator();
        } catch (SAXException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** Returns the scores on which all three agree. */
    Table check(Pipeline written, String what) throws Exception {
        Pipeline model = Json.read(Json.write(written), Pipeline.class);
        assertThat(model.equals(written))
                .as("%s is the same after saving", what)
                .isTrue();
        Table ours = new Scorer(model, "m", reference -> null, workspace.context(1, fraction -> {})).score(rows);
        String pmml = PmmlExport.write(model, "m");
        SCHEMA.validate(new StreamSource(new StringReader(pmml)));
        org.pmml4s.model.Model evaluator = org.pmml4s.model.Model.fromString(pmml);
        try (Statement statement = duckDb.createStatement();
                ResultSet sql = statement.executeQuery(SqlExport.write(model, "m", "main.my rows"))) {
            assertThat(sql.getMetaData().getColumnCount())
                    .isEqualTo(ours.columns().size() + 1);
            for (int row = 0; row < rows.rows(); row++) {
                assertThat(sql.next()).isTrue();
                Map<String, Object> given = given(row, model);
                Map<String, Object> theirs = evaluator.predict(given);
                for (int column = rows.columns().size(); column < ours.columns().size(); column++) {
                    String name = ours.schema().fields().get(column).name();
                    agree(ours.value(row, column), sql.getObject(name), "SQL", what, name, given);
                    agree(ours.value(row, column), theirs.get(name), "PMML", what, name, given);
                }
            }
        }
        return ours;
    }

    /** PMML counts days and seconds from 1970. */
    private Map<String, Object> given(int row, Pipeline model) {
        Map<String, Object> given = new HashMap<>();
        for (Field input : model.inputs()) {
            Object value = rows.value(row, rows.schema().indexOf(input.name()));
            given.put(
                    input.name(),
                    value instanceof LocalDate day
                            ? (Object) day.toEpochDay()
                            : value instanceof LocalDateTime time
                                    ? (Object) time.toEpochSecond(ZoneOffset.UTC)
                                    : value);
        }
        return given;
    }

    private static void agree(Object ours, Object theirs, Object... where) {
        if (ours instanceof Double number) {
            assertThat((Double) theirs)
                    .as("%s of %s, %s of %s", where)
                    .isCloseTo(number, within(1e-9 * (1 + Math.abs(number))));
        } else {
            assertThat(String.valueOf(theirs)).as("%s of %s, %s of %s", where).isEqualTo(ours.toString());
        }
    }

    @Override
    public void close() throws SQLException {
        workspace.close();
        duckDb.close();
    }
}
