package org.polymine.engine.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.polymine.engine.Fixtures.column;
import static org.polymine.engine.Fixtures.table;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.polymine.api.Clusters;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Model;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.api.Tree;
import org.polymine.engine.Fixtures;
import org.polymine.engine.mine.Scoring;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.TreeParts;

class ScoringTest {
    private static final Field SURFACE = Field.nominal("surface", List.of("sand", "ice", "tar"));
    private static final Field SPEED = Field.of("speed", FieldType.NUMERIC);
    /** Sand: 3 good. Ice: slow is 1 good and 1 poor, fast is 5 poor. Tar was never seen. */
    private static final Tree TREE = new Tree(
            List.of(SURFACE, SPEED),
            Field.nominal("grip", List.of("good", "poor")),
            List.of(
                    new Tree.Node(List.of(4.0, 6.0), new Tree.ByLabel(0), List.of(1, 2, 3)),
                    Tree.Node.leaf(List.of(3.0, 0.0)),
                    new Tree.Node(List.of(1.0, 6.0), new Tree.Threshold(1, 30), List.of(4, 5)),
                    Tree.Node.leaf(List.of(0.0, 0.0)),
                    Tree.Node.leaf(List.of(1.0, 1.0)),
                    Tree.Node.leaf(List.of(0.0, 5.0))));

    @Test
    void refusesCategoriesThatWereReadAsNumbers() {
        Field discount = Field.nominal("discount", List.of("10%", "none"));
        assertThatThrownBy(() -> apply(
                        Fixtures.table("discount", "0.1"),
                        new Transform(List.of(new Transform.FillLabel(discount, "none")))))
                .hasMessageContainingAll("'discount'", "'10%'", "as text");
    }

    private static Outcome apply(Table rows, Model... stages) {
        return Scoring.apply(
                new Outcome("method", Map.of(), List.of(), new Pipeline(List.of(stages)), List.of()),
                id -> {
                    throw new AssertionError("A standard form needs no plugin");
                },
                rows,
                Scoring.Extras.NONE,
                Fixtures.context());
    }

    @Test
    void matchesColumnsAndCategoriesByName() {
        Outcome scored = apply(
                table("note,SPEED,surface", "a,30,ice", "b,30.1,ice", "c,99,sand", "d,1,tar", "e,10,moss", "f,,ice"),
                TREE);
        Dataset rows = scored.part("rows").table();
        assertThat(rows.schema().fields())
                .extracting(Field::name)
                .containsExactly("note", "SPEED", "surface", "prediction", "p_good", "p_poor");
        assertThat(column(rows, "p_good").stream()
                        .mapToDouble(Double.class::cast)
                        .toArray())
                .containsExactly(new double[] {0.5, 0, 1, 0.4, 0.3 + 0.7 * 0.5, 1.0 / 7}, within(1e-12));
        assertThat(column(rows, "prediction")).containsExactly("good", "poor", "good", "poor", "good", "poor");
        assertThat(scored.warnings())
                .containsExactly("In 'surface', values not seen in training count as missing: 'moss' (1 row).");
    }

    @Test
    void namesAMissingOrMistypedColumn() {
        assertThatThrownBy(() -> apply(table("surface", "ice"), TREE)).hasMessageContaining("needs the column 'speed'");
        assertThatThrownBy(() -> apply(table("surface,speed", "ice,fast"), TREE))
                .hasMessageContainingAll("numbers in 'speed'", "'fast'");
    }

    @Test
    void readsValuesAsASpreadsheetSavesThem() {
        assertThat(column(
                        apply(table("surface,speed", "ice,NA"), TREE)
                                .part("rows")
                                .table(),
                        "prediction"))
                .containsExactly("poor");
        assertThat(Labels.translate(List.of("TRUE", "Maybe", "False"), SURFACE, List.of("false", "maybe", "true")))
                .containsExactly(2, -1, 0);
        assertThat(Labels.translate(List.of("1.5"), SPEED, List.of("x", "1.50")))
                .containsExactly(1);
        assertThatThrownBy(() -> Labels.translate(List.of("1.1"), SPEED, List.of("1.1", "1.10")))
                .hasMessageContainingAll("'speed'", "'1.1' or '1.10'");
    }

    @Test
    void needsNoColumnThatOnlyItsPreparationSaw() {
        Transform fill = new Transform(
                List.of(new Transform.FillNumber(SPEED, 50), new Transform.FillNumber(SPEED.withName("unused"), 1)));
        assertThat(Pipeline.of(List.of(fill, TREE)).inputs()).containsExactly(SPEED, SURFACE);
        assertThat(Pipeline.of(List.of(fill)).inputs()).hasSize(2);
    }

    @Test
    void preparationTravelsWithTheModelAndLeavesTheInputAsGiven() {
        Transform fill =
                new Transform(List.of(new Transform.FillNumber(SPEED, 50), new Transform.FillLabel(SURFACE, "ice")));
        Dataset rows = apply(table("surface,speed,prediction", ",,mine", "sand,1,mine"), fill, TREE)
                .part("rows")
                .table();
        assertThat(column(rows, "p_poor")).containsExactly(1.0, 0.0);
        assertThat(column(rows, "speed")).containsExactly(null, 1.0);
        assertThat(column(rows, "input_prediction")).containsExactly("mine", "mine");
    }

    @Test
    void assignsTheNearestCentreInScaledUnits() {
        Clusters clusters = new Clusters(
                List.of(
                        new Clusters.Axis(Field.of("x", FieldType.NUMERIC), 1, 1, 1),
                        new Clusters.Axis(SPEED, 90, 100, 100)),
                List.of(
                        new Clusters.Cluster(List.of(0.0, 0.0), 1, 0),
                        new Clusters.Cluster(List.of(2.0, 100.0), 1, 0)));
        assertThat(column(
                        apply(table("speed,x", "100,0", "0,2", ",1", "50,1"), clusters)
                                .part("rows")
                                .table(),
                        "cluster"))
                .containsExactly(1L, 2L, 2L, 1L);
    }

    @Test
    void readsATreeAsRules() throws IOException {
        assertThat(Fixtures.csv(new TreeParts(TREE).rules("rules").table())).isEqualTo("""
                node,conditions,prediction,weight,coverage,accuracy
                1,surface = sand,good,3,0.3,1
                3,surface = ice and speed <= 30,good,2,0.2,0.5
                4,surface = ice and speed > 30,poor,5,0.5,1
                5,surface = tar,poor,0,0,
                """);
    }
}
