package org.polymine.engine.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.polymine.engine.Fixtures.column;
import static org.polymine.engine.Fixtures.table;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.polymine.api.Algorithm;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Opaque;
import org.polymine.api.Predictor;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.engine.Fixtures;
import org.polymine.engine.json.Json;
import org.polymine.engine.mine.Scoring;
import org.polymine.engine.result.Outcome;

class OpaqueScoringTest {
    private static final Opaque MODEL = new Opaque(
            List.of(Field.nominal("surface", List.of("sand", "ice")), Field.of("speed", FieldType.WHOLE)),
            Field.nominal("grip", List.of("good", "poor")),
            3,
            new byte[] {2, -1});

    private static Outcome apply(Table rows, Predictor predictor) {
        Algorithm<Fixtures.NoParams> described = Fixtures.classifier("own", Fixtures::stump);
        Algorithm<Fixtures.NoParams> maker = new Algorithm<>() {
            @Override
            public Descriptor descriptor() {
                return described.descriptor();
            }

            @Override
            public Class<Fixtures.NoParams> parameterType() {
                return Fixtures.NoParams.class;
            }

            @Override
            public Result run(Table input, Fixtures.NoParams params, Context context) {
                return Result.of("model", MODEL);
            }

            @Override
            public Predictor open(Opaque model) {
                assertThat(model).isEqualTo(MODEL);
                return predictor;
            }
        };
        Pipeline stored = Json.read(Json.write(new Pipeline(List.of(MODEL))), Pipeline.class);
        return Scoring.apply(
                new Outcome("own", Map.of(), List.of(), stored, List.of()),
                id -> maker,
                rows,
                Scoring.Extras.NONE,
                Fixtures.context());
    }

    @Test
    void thePluginGetsItsOwnColumnsAndCodesAndItsWeightsAreScaled() {
        Outcome scored = apply(table("note,SPEED,surface", "a,1.5,ice", "b,,sand", "c,3,moss"), (rows, context) -> {
            assertThat(rows.schema().fields()).extracting(Field::name).containsExactly("surface", "speed", "grip");
            assertThat(rows.nominal("surface").toArray()).containsExactly(1, 0, -1);
            assertThat(rows.quantity("speed").toDoubles()).containsExactly(1.5, Double.NaN, 3);
            return new double[][] {{1, 3}, {5, 0}, {2, 2}};
        });
        assertThat(column(scored.part("rows").table(), "p_good")).containsExactly(0.25, 1.0, 0.5);
        assertThat(column(scored.part("rows").table(), "prediction")).containsExactly("poor", "good", "good");
        assertThat(scored.warnings()).singleElement().asString().contains("'moss'");
    }

    @Test
    void unsoundWeightsAreThePluginsFault() {
        for (double[][] weights : new double[][][] {
            {}, {null}, {{1}}, {{0, 0}}, {{2, -1}}, {{Double.NaN, 1}}, {{Double.POSITIVE_INFINITY, 1}}
        }) {
            assertThatThrownBy(
                            () -> apply(table("speed,surface", "1,ice"), (rows, context) -> weights),
                            Arrays.deepToString(weights))
                    .hasMessageStartingWith("The plugin own is faulty");
        }
    }

    @Test
    void aPluginCannotPassItsOwnFailureOffAsACancel() {
        assertThatThrownBy(() -> apply(table("speed,surface", "1,ice"), (rows, context) -> {
                    throw new CancellationException("a future of its own");
                }))
                .hasMessageStartingWith("The plugin own failed");
    }
}
