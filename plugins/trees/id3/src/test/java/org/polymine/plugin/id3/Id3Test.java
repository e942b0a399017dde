package org.polymine.plugin.id3;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.api.Tree;
import org.polymine.kernels.trees.Tables;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.Trial;

class Id3Test extends ConformanceKit {
    @Override
    protected int manyRows() {
        return 2_500;
    }

    @Test
    void growsTheTextbooksTreeOfBuyers() {
        Trial trial =
                trial().role("id", Role.IGNORE).role("age_raw", Role.IGNORE).role("buys_computer", Role.TARGET);
        Table table = Tables.shared("examples/buys_computer.csv");
        Tree tree = Tables.tree(trial, table);
        assertThat(tree.merit()).isEqualTo("information gain");
        assertThat(Tables.candidates(tree, 0))
                .containsExactly("age 0.2467", "student 0.1518", "credit_rating 0.0481", "income 0.0292");
        assertThat(Trial.rows(trial.mine(table).part("rules").table()))
                .map(rule -> rule.get("conditions") + ": " + rule.get("prediction"))
                .containsExactlyInAnyOrder(
                        "age = 31..40: Yes",
                        "age = <=30 and student = No: No",
                        "age = <=30 and student = Yes: Yes",
                        "age = >40 and credit_rating = Excellent: No",
                        "age = >40 and credit_rating = Fair: Yes");
    }

    @Test
    void diagnosesTheTextbooksPatients() {
        Trial trial = trial().role("patient", Role.ID).role("diagnosis", Role.TARGET);
        Table table = Tables.shared("examples/diagnosis.csv");
        Tree tree = Tables.tree(trial, table);
        assertThat(Tables.candidates(tree, 0)).hasSize(5).startsWith("swollen_glands 0.8813");
        assertThat(tree.nodes().stream()
                        .filter(node -> node.split() != null)
                        .map(node -> tree.inputs().get(node.split().input()).name()))
                .containsExactly("swollen_glands", "fever");
        assertThat(Tables.applied(trial, table, Tables.shared("examples/diagnosis_score.csv"), "prediction"))
                .containsExactly("Strep throat", "Cold", "Allergy");
    }

    @Test
    void gapsInACategoryHaveTheLastBranch() {
        Table table = Tables.of(new Column.Nominal(0, 0, 1, 2, 2), new Column.Nominal(0, 1, 2, -1, -1));
        Tree.Node root = Tables.tree(trial(), table).nodes().get(0);
        assertThat(root.split()).isEqualTo(new Tree.ByLabel(0));
        assertThat(root.missingBranch()).isEqualTo(3);
        assertThat(Tables.applied(trial(), table, table, "prediction")).containsExactly("v0", "v0", "v1", "v2", "v2");
    }

    @Test
    void aLabelWithNoRowsAtANodeTakesItsShares() {
        Table table = Tables.of(new Column.Nominal(0, 0, 0, 1, 1), new Column.Nominal(0, 0, 0, 2, 1));
        assertThat(Tables.applied(trial(), table.select(new int[] {0, 1, 2, 3}), table, "p_v0"))
                .containsExactly(1.0, 1.0, 1.0, 0.0, 0.75);
    }

    @Test
    void testsANumberAgainUntilTheLeavesArePure() {
        Table table = Tables.of(new Column.Nominal(0, 0, 1, 1, 0), new Column.Numeric(1, 2, 3, 4, 6));
        assertThat(Tables.tree(trial(), table).nodes().stream()
                        .map(Tree.Node::split)
                        .filter(Objects::nonNull))
                .containsExactly(new Tree.Threshold(0, 2.5), new Tree.Threshold(0, 5));
        assertThat(Tables.tree(trial().param("min-leaf", 2), table).nodes()).hasSize(3);
    }
}
