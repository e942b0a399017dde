package org.polymine.engine.deviation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Derivation;
import org.polymine.api.Deriver;
import org.polymine.api.Descriptor;
import org.polymine.api.Deviations;
import org.polymine.api.MiningFunction;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.engine.Fixtures;
import org.polymine.engine.evaluate.Goal;
import org.polymine.engine.export.pmml.PmmlExport;
import org.polymine.engine.mine.Mining;
import org.polymine.engine.mine.Scoring;
import org.polymine.engine.result.Outcome;

class OutliersTest {
    /** Takes the amount for the score, and anything above 10 for an outlier. */
    private static final Algorithm<Fixtures.NoParams> LARGE = new Algorithm<>() {
        @Override
        public Descriptor descriptor() {
            return new Descriptor(
                    "large",
                    "",
                    "",
                    MiningFunction.DEVIATION,
                    Set.of(Capability.NUMERIC_INPUTS, Capability.MISSING_VALUES),
                    "");
        }

        @Override
        public Class<Fixtures.NoParams> parameterType() {
            return Fixtures.NoParams.class;
        }

        @Override
        public Result run(Table input, Fixtures.NoParams params, Context context) {
            return Result.of(
                    "model",
                    new Deviations(
                            new Derivation(
                                    "large",
                                    List.of(input.schema().field("amount")),
                                    List.of(Deviations.SCORE),
                                    1,
                                    new byte[0]),
                            10));
        }

        @Override
        public Deriver open(Derivation derivation) {
            return new Deriver() {
                @Override
                public List<Column> derive(Table rows, Context context) {
                    return rows.columns();
                }

                @Override
                public List<List<String>> reasons(Table rows, int count, Context context) {
                    return Arrays.stream(rows.quantity("amount").toDoubles())
                            .mapToObj(amount -> List.of("amount " + amount))
                            .toList();
                }
            };
        }
    };

    private static final Table CASES = Fixtures.table(
            "amount,case:id,rank,found:target",
            "10,a,1,no",
            "30,b,2,yes",
            ",c,3,no",
            "4,d,4,yes",
            "20,e,5,no",
            "1,f,6,no");

    private final Outcome mined = Mining.mine(Fixtures.learner(LARGE), CASES, Goal.NONE, Fixtures.context());

    @Test
    void ranksEveryRowWithItsIdAndItsOwnReasons() throws IOException {
        assertThat(Fixtures.csv(mined.part("outliers").table()).lines())
                .containsExactly(
                        "rank,row,case,score,outlier,reason_1,reason_2,reason_3,amount,input_rank,found",
                        "1,2,b,30,yes,amount 30.0,,,30,2,yes",
                        "2,5,e,20,yes,amount 20.0,,,20,5,no");
        assertThat(Fixtures.column(mined.part("ranking").table(), "case"))
                .containsExactly("b", "e", "a", "d", "f", "c");
        assertThat(mined.summary()).containsEntry("outliers", 2L).containsEntry("auc", 4.0 / 6);
        assertThat(mined.warnings()).anyMatch(warning -> warning.startsWith("No score could be given to 1 row"));
    }

    @Test
    void newRowsGetReasonsWhereTheyStandOutOrWhereAsked() {
        Table rows = Fixtures.table("AMOUNT", "11", "3", "50");
        Outcome usual = Scoring.apply(mined, Fixtures.library(LARGE), rows, Scoring.Extras.NONE, Fixtures.context());
        Outcome asked =
                Scoring.apply(mined, Fixtures.library(LARGE), rows, new Scoring.Extras(1, null), Fixtures.context());

        assertThat(Fixtures.column(usual.part("rows").table(), "reason_1"))
                .containsExactly("amount 11.0", null, "amount 50.0");
        assertThat(Fixtures.column(usual.part("outliers").table(), "score")).containsExactly(50.0, 11.0);
        assertThat(Fixtures.column(asked.part("rows").table(), "reason_1")).doesNotContainNull();
    }

    @Test
    void aModelThatOnlyItsPluginScoresSaysSoWhenExported() {
        assertThatThrownBy(() -> PmmlExport.write(mined.requireModel(), "large"))
                .hasMessageContaining("only the plugin large");
    }
}
