package org.polymine.warehouse.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.polymine.warehouse.Cells.column;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.polymine.api.Field;
import org.polymine.api.Role;
import org.polymine.api.Table;

/** Checks public data sets against their published sizes. */
class PublicDataTest {
    private static SourceFile read(String name) {
        Path file = Path.of(System.getProperty("polymine.shared", "../../shared"), "data", name);
        assumeTrue(Files.exists(file), "The public data is not at hand");
        return SourceFile.open(file, name, ReadOptions.DEFAULT);
    }

    @ParameterizedTest
    @CsvSource({
        "uci/iris.arff, 150, 5",
        "uci/vote.arff, 435, 17",
        "uci/soybean.arff, 683, 36",
        "uci/credit-g.arff, 1000, 21",
        "uci/diabetes.arff, 768, 9",
        "uci/glass.arff, 214, 10",
        "uci/ionosphere.arff, 351, 35",
        "uci/labor.arff, 57, 17",
        "uci/breast-cancer.arff, 286, 10",
        "uci/segment.arff, 2310, 20",
        "uci/hypothyroid.arff, 3772, 30",
        "uci/letter.arff, 20000, 17",
        "uci/cpu.arff, 209, 7",
        "uci/cpu.with.vendor.arff, 209, 8",
        "uci/contact-lenses.arff, 24, 5",
        "uci/weather.nominal.arff, 14, 5",
        "uci/weather.numeric.arff, 14, 5",
        "tables/adult-train.csv.gz, 32561, 15",
        "tables/adult-test.csv.gz, 16281, 15",
        "tables/iranian-churn.csv, 3150, 14",
        "tables/winequality-red.csv, 1599, 12",
        "tables/winequality-white.csv, 4898, 12",
        "timeseries/air-passengers.csv, 144, 2",
        "timeseries/nile.csv, 100, 2",
        "graphs/karate-edges.csv, 78, 2",
        "outliers/mammography.csv, 11183, 7",
        "text/sms-spam.tsv, 5574, 2"
    })
    void tablesWithoutIdentifiers(String name, int rows, int columns) {
        SourceFile file = read(name);
        assertThat(file.load().rows()).isEqualTo(rows);
        assertThat(file.schema().fields()).hasSize(columns).noneMatch(field -> field.role() == Role.ID);
    }

    @ParameterizedTest
    @CsvSource({
        "tables/telco-churn.csv, 7043, customerID",
        "tables/usarrests.csv, 50, state",
        "graphs/karate-nodes.csv, 34, node"
    })
    void tablesWithOneIdentifier(String name, int rows, String identifier) {
        SourceFile file = read(name);
        assertThat(file.rowCount()).isEqualTo(rows);
        assertThat(file.schema().withRole(Role.ID)).extracting(Field::name).containsExactly(identifier);
    }

    @ParameterizedTest
    @CsvSource({
        "fimi/chess.dat, 3196, 75, 118252",
        "fimi/mushroom.dat, 8124, 119, 186852",
        "fimi/connect.dat.gz, 67557, 129, 2904951",
        "fimi/retail.dat.gz, 88162, 16470, 908576",
        "fimi/T10I4D100K.dat.gz, 100000, 870, 1010228",
        "baskets/groceries.basket, 9835, 169, 43367"
    })
    void baskets(String name, int baskets, int items, int occurrences) {
        Table table = read(name).load();
        assertThat(table.rows()).isEqualTo(baskets);
        assertThat(table.schema().field("items").labels()).hasSize(items);
        assertThat(table.items("items").start(baskets)).isEqualTo(occurrences);
    }

    @Test
    void publishedCounts() {
        assertThat(column(read("tables/telco-churn.csv"), "TotalCharges"))
                .startsWith(29.85)
                .filteredOn(Objects::isNull)
                .hasSize(11);
        assertThat(Collections.frequency(column(read("tables/adult-train.csv.gz"), "income"), ">50K"))
                .isEqualTo(7841);
        SourceFile messages = read("text/sms-spam.tsv");
        assertThat(Collections.frequency(column(messages, "column 1"), "spam")).isEqualTo(747);
        assertThat(column(messages, "column 2"))
                .filteredOn(text -> text.toString().startsWith("\""))
                .hasSize(54);
        assertThat(read("uci/glass.arff").schema().field("Type").labels()).hasSize(7);
    }
}
