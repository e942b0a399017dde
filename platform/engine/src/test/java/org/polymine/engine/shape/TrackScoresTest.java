package org.polymine.engine.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.polymine.engine.Fixtures.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.api.Table;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import org.polymine.engine.work.Workspace;
import org.polymine.warehouse.store.Datasets;
import org.polymine.warehouse.store.Warehouse;

class TrackScoresTest {
    @TempDir
    static Path folder;

    private static Warehouse warehouse;

    private record Case(int month, double p, Boolean left) {}

    @BeforeAll
    static void start() {
        warehouse = new Warehouse(folder);
    }

    @AfterAll
    static void stop() {
        warehouse.close();
    }

    private static Outcome track(Table scores, Table outcomes, Map<String, Object> settings) {
        try (Workspace workspace = new Workspace(1, folder)) {
            Outcome outcome = new Shaping("track", List.of("s", "o"), settings)
                    .run(name -> name.equals("s") ? scores : outcomes, warehouse, workspace.context(1, done -> {}));
            return new Outcome(
                    "",
                    outcome.summary(),
                    outcome.warnings(),
                    null,
                    List.of(new Part(
                            "periods",
                            Form.TABLE,
                            Datasets.load(outcome.part("periods").table()))));
        }
    }

    @Test
    void eachPeriodsMeasuresEqualACountOfAllPairs() {
        Random random = new Random(7);
        List<Case> cases = new ArrayList<>();
        List<String> scores = new ArrayList<>();
        List<String> outcomes = new ArrayList<>();
        for (int row = 0; row < 600; row++) {
            double p = random.nextInt(8) / 10.0;
            Case next = new Case(row % 4, p, (row % 4 == 3 || random.nextInt(9) == 0) ? null : random.nextDouble() < p);
            cases.add(next);
            scores.add(row / 4 + "," + next.month() + "," + (p > 0.5 ? "yes" : "no") + "," + (1 - p) + "," + p);
            if (next.left() != null) {
                outcomes.add(row / 4 + "," + next.month() + "," + (next.left() ? "yes" : "no"));
            }
        }
        Outcome tracked = track(
                table("id,month,prediction,p_no,p_yes", scores.toArray(String[]::new)),
                table("id,month,left", outcomes.toArray(String[]::new)),
                Map.of("on", List.of("id", "month"), "actual", "left", "by", "month"));
        Table periods = (Table) tracked.part("periods").table();
        for (int month = 0; month < 3; month++) {
            int wanted = month;
            List<Case> known = cases.stream()
                    .filter(one -> one.month() == wanted && one.left() != null)
                    .toList();
            List<Case> leavers = known.stream().filter(Case::left).toList();
            double auc = leavers.stream()
                    .flatMapToDouble(one -> known.stream()
                            .filter(other -> !other.left())
                            .mapToDouble(other -> (Math.signum(one.p() - other.p()) + 1) / 2))
                    .average()
                    .orElseThrow();
            double room = known.size() / 10.0;
            double found = 0;
            for (int tenths = 7; room > 0; tenths--) {
                double p = tenths / 10.0;
                List<Case> tied = known.stream().filter(one -> one.p() == p).toList();
                found += Math.min(1, room / tied.size())
                        * tied.stream().filter(Case::left).count();
                room -= tied.size();
            }
            double rate = leavers.size() / (double) known.size();
            Map<String, Double> expected = Map.of(
                    "scores",
                    150.0,
                    "outcomes",
                    (double) known.size(),
                    "auc",
                    auc,
                    "top_decile_lift",
                    found / (known.size() / 10.0) / rate,
                    "accuracy",
                    known.stream().filter(one -> one.left() == (one.p() > 0.5)).count() / (double) known.size(),
                    "baseline_accuracy",
                    Math.max(rate, 1 - rate),
                    "observed_rate",
                    rate,
                    "predicted_rate",
                    known.stream().mapToDouble(Case::p).average().orElseThrow());
            expected.forEach((name, value) ->
                    assertThat(periods.quantity(name).number(wanted)).as(name).isCloseTo(value, within(1e-12)));
        }
        assertThat(periods.quantity("auc").number(3)).isNaN();
        assertThat(tracked.summary())
                .containsEntry("auc", periods.quantity("auc").number(2));
        assertThat(tracked.warnings())
                .anyMatch(note -> note.contains("no outcome yet"))
                .anyMatch(note -> note.contains("class 'yes'"));
    }

    @Test
    void numbersAreMeasuredByTheirErrors() {
        assertThat(track(
                                table("id,prediction", "1,10", "2,20", "3,5"),
                                table("key,spent", "1,13", "2,16"),
                                Map.of("on", Map.of("id", "key"), "actual", "spent"))
                        .summary())
                .containsEntry("rmse", Math.sqrt(12.5))
                .containsEntry("mae", 3.5)
                .containsEntry("bias", 0.5);
    }

    @Test
    void outcomesThatRepeatOrAreSpelledOtherwiseAreRefused() {
        Table scores = table("id,prediction,p_no,p_yes", "1,no,0.9,0.1", "2,yes,0.2,0.8");
        Map<String, Object> settings = Map.of("on", "id", "actual", "left");
        assertThatThrownBy(() -> track(scores, table("id,left", "1,no", "1,yes"), settings))
                .hasMessageContaining("match several rows");
        assertThatThrownBy(() -> track(scores, table("id,left", "1,0", "2,1"), settings))
                .hasMessageContaining("none of the model's classes (no, yes)");
    }

    @Test
    void theSummaryIsOfTheLastPeriodsNewestVersionWhereverItsProbabilityStands() {
        Outcome tracked = track(
                table(
                        "id,month,p_yes,prediction,model_version",
                        "1,b,0.9,yes,m@10",
                        "2,b,0.2,no,m@10",
                        "3,b,0.1,no,m@9",
                        "4,b,0.8,yes,m@9",
                        "5,,0.3,no,m@10"),
                table("id,left", "1,yes", "2,no", "3,yes", "4,no", "5,yes"),
                Map.of("on", "id", "actual", "left", "by", "month"));
        assertThat(tracked.summary()).containsEntry("auc", 1.0).containsEntry("accuracy", 1.0);
        assertThat(tracked.warnings()).noneMatch(note -> note.contains("none of the model's classes"));
    }
}
