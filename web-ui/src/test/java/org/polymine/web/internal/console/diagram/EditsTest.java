package org.polymine.web.internal.console.diagram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.polymine.web.internal.Json;
import org.polymine.web.internal.console.diagram.Layout.Point;
import org.polymine.web.internal.console.draft.Outline;
import org.polymine.web.internal.console.draft.StepKind;
import org.polymine.web.internal.console.draft.Wire;
import org.polymine.web.internal.console.draft.Wiring;

class EditsTest {
    private static final String TASK = """
            {'parameters': {'depth': {'type': 'number'}, 'other': {'type': 'text'}},
             'recipes': {'fill': 'impute', 'tree': {'algorithm': 'cart', 'params': {'max-depth': '$depth'}, 'prepare': ['fill']}},
             'steps': {'rows': {'source': 't'}, 'some': {'filter': 'rows'}, 'model': {'mine': 'tree', 'data': 'some'}}}
            """;

    @Test
    void aPastedStepBringsItsRecipesAndTakesUpNoNamesake() throws Exception {
        Outline clip = new Edits(outline(TASK)).copy(List.of("some", "model"));
        Outline other = outline("{'recipes': {'tree': 'id3', 'fill': 'pca'}, 'steps': {'some': {'source': 'u'}}}");

        assertThat(new Edits(other).paste(clip)).containsExactly("some2", "model");
        assertThat(other.document()).isEqualTo(outline("""
                {'parameters': {'depth': {'type': 'number'}},
                 'recipes': {'tree': 'id3', 'fill': 'pca', 'fill2': 'impute',
                             'tree2': {'algorithm': 'cart', 'params': {'max-depth': '$depth'}, 'prepare': ['fill2']}},
                 'steps': {'some': {'source': 'u'}, 'some2': {'filter': 'rows'}, 'model': {'mine': 'tree2', 'data': 'some2'}}}
                """).document());
    }

    @Test
    void aQueryFollowsItsRenamedInputButKeepsItsColumnsAndTexts() throws Exception {
        Outline task = outline("{'steps': {'sales': {'source': 't'}, 'q': {'data': ['sales']}}}");
        task.step("q").put("sql", "SELECT sales, Sales.x, 'from sales' FROM sales JOIN sales_2 USING (y)");

        new Wiring(task).rename("sales", "last-year");

        assertThat(task.step("q"))
                .containsEntry("data", List.of("last-year"))
                .containsEntry(
                        "sql", "SELECT sales, \"last-year\".x, 'from sales' FROM \"last-year\" JOIN sales_2 USING (y)");
    }

    @Test
    void aStepDroppedOnAWireGoesIntoIt() throws Exception {
        Outline task = outline(TASK);
        Map<String, Point> before = new Layout(task).places();

        new Edits(task)
                .add(new Command(
                        "add",
                        List.of(),
                        "derive",
                        null,
                        null,
                        new Wire("some", "model", "data"),
                        new Point(5, 300),
                        null,
                        0));

        assertThat(task.upTo("model")).containsExactly("model", "derive", "some", "rows");
        assertThat(new Layout(task).places()).containsAllEntriesOf(before).containsEntry("derive", new Point(5, 300));
    }

    @Test
    void wiresThatCannotWorkAreRefused() throws Exception {
        Wiring wiring = new Wiring(outline(TASK));
        String last = wiring.add(StepKind.SELECT);
        wiring.connect("some", last, null);

        assertThatThrownBy(() -> wiring.connect(last, "some", null)).hasMessageContaining("cycle");
        assertThatThrownBy(() -> wiring.connect("model", last, null)).hasMessageContaining("cannot take");
    }

    @Test
    void theAutomaticLayoutRunsFromLeftToRightAndStacksNoSteps() {
        Random random = new Random(3);
        for (int round = 0; round < 50; round++) {
            Outline task = new Outline(new LinkedHashMap<>());
            Wiring wiring = new Wiring(task);
            for (int step = 0; step < 20; step++) {
                String name = wiring.add(StepKind.UNION);
                for (int input = random.nextInt(3); input > 0 && step > 0; input--) {
                    wiring.connect(task.names().get(random.nextInt(step)), name, null);
                }
            }
            Map<String, Point> places = new Layout(task).places();
            assertThat(places.values()).hasSize(20).doesNotHaveDuplicates();
            assertThat(task.wires())
                    .allMatch(wire ->
                            places.get(wire.from()).x() < places.get(wire.to()).x());
        }
    }

    @Test
    void aCycleThatWasTypedIsStillDrawn() throws Exception {
        assertThat(new Layout(
                                outline(
                                        "{'steps': {'a': {'filter': 'b'}, 'b': {'filter': 'a'}, 'c': ''}, 'layout': {'a': 'x'}}"))
                        .places()
                        .values())
                .hasSize(3)
                .doesNotHaveDuplicates();
    }

    private static Outline outline(String json) throws JsonProcessingException {
        return new Outline(Outline.mapping(Json.MAPPER.readValue(json.replace('\'', '"'), Map.class)));
    }
}
