package org.polymine.web.internal.console.diagram;

import static org.polymine.web.internal.Words.tr;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.UI;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.polymine.service.run.RunDetails.StepProgress;
import org.polymine.service.run.RunState;
import org.polymine.web.internal.Json;
import org.polymine.web.internal.console.step.Stock;
import org.polymine.web.internal.console.widget.Formats;

/** The server's end of {@code diagram.js}. */
@Tag("polymine-diagram")
final class Canvas extends Component {
    private static final long serialVersionUID = 1;

    private int calls;
    private int turn;

    private record Mark(
            @Nullable String problem,
            @Nullable String state,
            double progress,
            @Nullable String label) {}

    /** The page ignores one of an earlier {@code turn} than its own. {@code call} makes each differ, so that it is sent. */
    private record Attention(List<String> steps, boolean focus, boolean fit, int turn, int call) {}

    Canvas(Consumer<Command> obey) {
        UI.getCurrent().getPage().addJsModule("context://assets/diagram.js");
        getElement()
                .addEventListener("diagram-command", event -> {
                    Command command = read(event.getEventData().getString("event.detail"));
                    turn = command.turn();
                    obey.accept(command);
                })
                .addEventData("event.detail");
    }

    private static Command read(String json) {
        try {
            return Json.MAPPER.readValue(json, Command.class);
        } catch (JsonProcessingException malformed) {
            throw new UncheckedIOException(malformed);
        }
    }

    void offer(Stock stock) {
        getElement().setProperty("entries", Json.write(Palette.of(stock)));
    }

    void draw(Drawing drawing) {
        getElement().setProperty("drawing", Json.write(drawing));
    }

    void choose(List<String> steps, boolean focus, boolean fit) {
        getElement().setProperty("attention", Json.write(new Attention(steps, focus, fit, turn, ++calls)));
    }

    void mark(Map<String, String> problems, Map<String, RecentRuns.Standing> standings) {
        Map<String, Mark> marks = new TreeMap<>();
        problems.forEach((name, problem) -> marks.put(name, new Mark(problem, null, 0, null)));
        standings.forEach((name, standing) -> {
            StepProgress step = standing.step();
            String state = isReused(step) ? "reused" : step.state().id();
            marks.put(name, new Mark(problems.get(name), state, step.progress(), label(step)));
        });
        getElement().setProperty("marks", Json.write(marks));
    }

    private static boolean isReused(StepProgress step) {
        return step.reusedFrom() != null && step.state() == RunState.SUCCEEDED;
    }

    private static String label(StepProgress step) {
        return switch (step.state()) {
            case QUEUED -> tr("Waiting");
            case RUNNING -> Math.round(100 * step.progress()) + "%";
            case SUCCEEDED ->
                isReused(step) ? tr("Reused") : step.seconds() == null ? tr("Done") : Formats.seconds(step.seconds());
            case FAILED -> tr("Failed");
            case CANCELLED -> tr("Cancelled");
        };
    }
}
