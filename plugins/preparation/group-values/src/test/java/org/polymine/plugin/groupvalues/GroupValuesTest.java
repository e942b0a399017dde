package org.polymine.plugin.groupvalues;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

class GroupValuesTest extends ConformanceKit {
    private static final Table FOOD = table(List.of("Milk", "butter", "apple", "nuts, salted", "soap"));

    /** The kit's labels are rare only once its weights tilt them. */
    @Override
    protected Map<String, String> params() {
        return Map.of("min-share", "0.2");
    }

    @Test
    void mergesTheLabelsBelowAnInclusiveThreshold() {
        Table weighted = FOOD.withWeights(new double[] {81, 7, 6, 5, 1});
        assertThat(grouped(trial().param("min-share", "0.07"), weighted, FOOD))
                .containsExactly("Milk", "butter", "other", "other", "other");
        assertThat(grouped(trial().param("min-share", "0.02"), weighted, FOOD))
                .containsExactly("Milk", "butter", "apple", "nuts, salted", "soap");
        try (Trial trial = new Trial(new GroupValues()).param("min-count", 6).param("other", "rest")) {
            assertThat(grouped(trial, weighted, FOOD)).containsExactly("Milk", "butter", "apple", "rest", "rest");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dairy: milk, butter, cream\nplants: apple, \"nuts, salted\"\nfood: dairy, plants",
                "\uFEFF# Foods\r\n\r\ndairy : MILK; butter; cream;\r\nplants:apple,\u201Cnuts, salted\u201D\r\nfood: Dairy, plants\r\n",
                "child,parent\nmilk,dairy\nbutter,Dairy\ncream,dairy\napple,plants\n\"nuts, salted\",plants\ndairy,food\nplants,food\nfood,",
                "sep=;\nOur foods;;\nitem;kind;all\nmilk;dairy;food\nbutter;dairy;food;\ncream;dairy;food\n;;\napple;plants;food\nnuts, salted;plants;food"
            })
    void readsAHierarchyInEachOfItsForms(String hierarchy) {
        Table fresh = table(List.of("Milk", "butter", "cream", "apple", "nuts, salted", "soap"));
        assertThat(grouped(climbing(hierarchy, "1"), FOOD, fresh))
                .containsExactly("dairy", "dairy", "dairy", "plants", "plants", "soap");
        assertThat(grouped(climbing(hierarchy, "5"), FOOD, fresh))
                .containsExactly("food", "food", "food", "food", "food", "soap");
        assertThat(climbing(hierarchy, "1").mine(FOOD).warnings())
                .singleElement()
                .asString()
                .contains("no group", "'soap'");
    }

    @Test
    void letsAValueShareItsGroupsName() {
        Table meat = table(List.of("sausage", "salami", "beef"));
        String hierarchy = "sausage: sausage, salami\nmeat: sausage, beef";
        assertThat(grouped(climbing(hierarchy, "1"), meat, meat)).containsExactly("sausage", "sausage", "meat");
        assertThat(grouped(climbing(hierarchy, "2"), meat, meat)).containsOnly("meat");
    }

    @ParameterizedTest
    @CsvSource({"1,1", "level2,1", "2,2", "LEVEL1,2"})
    void climbsTheGroceriesTable(String level, int column) throws IOException {
        Path file = SharedFiles.path("data/baskets/groceries-hierarchy.csv");
        Table expected = Trial.read(file);
        Table items = table(IntStream.range(0, expected.rows())
                .mapToObj(row -> (String) expected.value(row, 0))
                .toList());
        assertThat(grouped(climbing(Files.readString(file), level), items, items))
                .isEqualTo(IntStream.range(0, expected.rows())
                        .mapToObj(row -> expected.value(row, column))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a: milk/b: milk      | Line 2 of the hierarchy: 'milk' is put under 'b', but line 1
            a: milk, b/b: a      | lies within itself
            a: milk//butter      | Line 3 of the hierarchy: it does not begin with a group
            a:                   | Line 1 of the hierarchy: a group needs
            milk,a/butter        | Line 2 of the hierarchy: 'butter' has no group
            milk,a/nuts, salt,b  | Line 2 of the hierarchy: it has more cells
            milk,a,b/butter,,b   | Line 2 of the hierarchy: a cell is empty
            "# later"            | The hierarchy holds no group
            tools: saw           | holds any of the hierarchy's members, 'saw'
            """)
    void namesEachMistake(String lines, String message) {
        assertThatThrownBy(() -> climbing(lines.replace('/', '\n'), "1").mine(FOOD))
                .hasMessageContaining(message);
    }

    private Trial climbing(String hierarchy, String level) {
        return trial().param("min-share", 0).param("hierarchy", hierarchy).param("level", level);
    }

    private static Table table(List<String> labels) {
        return new Table(
                Schema.of(Field.nominal("item", labels)),
                List.of(new Column.Nominal(IntStream.range(0, labels.size()).toArray())));
    }

    private static List<Object> grouped(Trial trial, Table train, Table fresh) {
        return Trial.rows(trial.apply(trial.mine(train), fresh).part("rows").table()).stream()
                .map(row -> row.get("item"))
                .toList();
    }
}
