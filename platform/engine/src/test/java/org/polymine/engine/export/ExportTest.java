package org.polymine.engine.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.polymine.api.AssociationRules;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.Fixtures;
import org.polymine.engine.baskets.Weighing;
import org.polymine.engine.json.Json;
import org.polymine.engine.rules.PatternParts;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.table.TableBuilder;
import org.polymine.warehouse.store.Datasets;

class ExportTest {
    /** The cases' "conviction-infinite": of 5 baskets, bag is in all, rice in 3 and soy in 2. */
    private static Dataset rules() {
        TableBuilder counts = new TableBuilder(AssociationRules.schema(List.of("bag", "rice, brown", "soy")));
        counts.items(new int[] {2, 0}, 2)
                .items(new int[] {1}, 1)
                .whole(2)
                .whole(2)
                .whole(3)
                .endRow();
        counts.items(new int[] {1}, 1)
                .items(new int[] {2}, 1)
                .whole(2)
                .whole(3)
                .whole(2)
                .endRow();
        counts.items(new int[] {1}, 1)
                .items(new int[] {0}, 1)
                .whole(3)
                .whole(3)
                .whole(5)
                .endRow();
        Dataset all = PatternParts.rules(new AssociationRules(5, counts.build()), Weighing.unweighted(5));
        return NamedColumn.toTable(NamedColumn.listOf(Datasets.load(all)).subList(0, 9));
    }

    @Test
    void csvKeepsItemsWholeAndInfiniteApartFromUndefined() throws IOException {
        assertThat(Fixtures.csv(rules()).lines())
                .containsExactly(
                        "antecedent,consequent,count,support,confidence,expected_confidence,lift,leverage,conviction",
                        "\"bag,soy\",\"\"\"rice, brown\"\"\",2,0.4,1,0.6,1.6666666666666667,0.16,Infinity",
                        "\"\"\"rice, brown\"\"\",soy,2,0.4,0.6666666666666666,0.4,1.6666666666666667,0.16,1.8",
                        "\"\"\"rice, brown\"\"\",bag,3,0.6,1,1,1,0,");
    }

    @Test
    void jsonIsValid() throws IOException {
        StringWriter json = new StringWriter();
        JsonExport.write(rules(), json);
        record Rule(List<String> consequent, Object conviction) {}
        assertThat(Json.readList(json.toString(), Rule.class))
                .containsExactly(
                        new Rule(List.of("rice, brown"), "Infinity"),
                        new Rule(List.of("soy"), 1.8),
                        new Rule(List.of("bag"), null));
    }

    @Test
    void formulasStayTextUnlessRaw() throws IOException {
        Table table = new Table(
                Schema.of(Field.of("=name", FieldType.TEXT)),
                List.of(new Column.Text("=1+1", "@SUM(A1)", "-2+3", "\t=A1", "-1", "a=b", null)));
        assertThat(Fixtures.csv(table)).isEqualTo("'=name\n'=1+1\n'@SUM(A1)\n'-2+3\n'\t=A1\n-1\na=b\n\"\"\n");
        StringWriter raw = new StringWriter();
        new CsvExport(true).write(table, raw);
        assertThat(raw.toString()).startsWith("=name\n=1+1\n");
    }

    @Test
    void numbersReadBackExactly() {
        Random random = new Random(1);
        for (int trial = 0; trial < 10_000; trial++) {
            double value = random.nextGaussian() * Math.pow(10, random.nextInt(50) - 25);
            assertThat(Double.parseDouble(Cells.number(value))).isEqualTo(value);
        }
        assertThat(Stream.of(30000000.5, 0.00025, 15.0).map(Cells::number))
                .containsExactly("30000000.5", "0.00025", "15");
    }
}
