package org.polymine.web.internal.console.run;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Pre;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.result.ResultId;
import org.polymine.service.run.RunDetails;
import org.polymine.service.run.RunDetails.StepProgress;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunQuery;
import org.polymine.service.run.RunState;
import org.polymine.web.internal.Download;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.PageHeader;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.console.widget.Standings;
import org.polymine.web.internal.console.widget.TableColumn;

/** One run, live: its steps, its log and all that went into it. */
@Route(value = "runs/:id(\\d{1,18})", layout = Frame.class)
public final class RunView extends View {
    private static final long serialVersionUID = 1;
    private static final int RUNS_SEARCHED = 100;
    private static final int LOG_CHARACTERS = 50_000;

    @Override
    protected void build() {
        long id = Long.parseLong(parameter("id"));
        RunInfo first = access.runs().get(access.caller(), id).run();
        String task = first.task();
        PageHeader header = header("Run " + id).within("Runs", Addresses.RUNS);
        NativeButton cancel = Buttons.button("Cancel run", button -> cancel(button, id));
        NativeButton again = RunButton.of(access, task, "Run again");
        Div results = Markup.div("actions");
        NativeButton replay = RunButton.replay(access, id);
        Anchor compare = Buttons.link(Glyph.COMPARE, "Compare", Addresses.comparison(counterpart(first), id));
        NativeButton discard = Buttons.confirming(
                "Delete results",
                "Delete the results of run " + id + "?",
                () -> new Span(
                        "Its log and its replays' results go too, and it can no longer be replayed. The tables that it published stay."),
                () -> {
                    access.runs().deleteResults(access.caller(), id);
                    return "Deleted the results of run " + id + ".";
                },
                () -> {});
        Notice discarded = Notice.info();
        header.actions(cancel, discard, compare, replay, again, results);
        ReplayNotice replayed = new ReplayNotice(access);

        Notice failure = Notice.error();
        DataTable<StepProgress> steps = new DataTable<>("Steps", stepColumns(id));
        Provenance provenance = new Provenance();
        Div contests = Markup.div("stack");
        Map<String, Standings> boards = new HashMap<>();
        Div body = Markup.div(
                "stack", discarded, replayed, failure, Markup.div("card flush", steps), contests, provenance, log(id));
        add(body);

        Span state = new Span();
        Span took = new Span();

        header.byline(
                state,
                Markup.link(Addresses.task(task), task + ", revision " + first.revision()),
                new Span(new Text("Queued by " + first.owner() + ", "), Markup.time(first.queued())),
                took,
                Markup.link(Addresses.lineage(new ObjectRef(ObjectKind.RUN, Long.toString(id))), "Lineage"));
        Live.follow(body, access, EnumSet.of(Topic.RUNS), () -> access.runs().get(access.caller(), id), details -> {
            RunInfo run = details.run();
            Markup.replace(state, Cells.state(run.state()));
            took.setText(RunList.duration(run));
            cancel.setVisible(!run.state().hasEnded());
            again.setVisible(run.state().hasEnded() && run.replayOf() == null);
            List.of(replay, compare, discard)
                    .forEach(action -> action.setVisible(run.state().hasEnded() && !details.resultsDeleted()));
            discarded.say(
                    details.resultsDeleted()
                            ? List.of("The results and the log of this run have been deleted.")
                            : List.of());
            replayed.show(run);
            failure.say(
                    run.state() == RunState.FAILED
                            ? Stream.ofNullable(run.message()).toList()
                            : List.of());
            steps.show(details.steps());
            contests.setVisible(!details.leaderboards().isEmpty());
            details.leaderboards()
                    .forEach(board -> boards.computeIfAbsent(board.step(), step -> {
                                Standings standings = new Standings(board.measure());
                                contests.add(Markup.card("Leaderboard of " + step, standings));
                                return standings;
                            })
                            .show(board.lines().stream()
                                    .map(line -> new Standings.Line(line, ""))
                                    .toList()));
            provenance.show(details);
            results.removeAll();
            mainResult(details)
                    .ifPresent(step -> results.add(Buttons.primary(Buttons.link(
                            Glyph.RESULT, "Open result", Addresses.result(new ResultId(id, step.name()))))));
        });
    }

    /** The run that it repeats, else its task's last success before it, else itself. */
    private long counterpart(RunInfo run) {
        return Optional.ofNullable(run.replayOf())
                .or(() -> access.runs().list(access.caller(), RunQuery.ofTask(run.task()), 0, RUNS_SEARCHED).stream()
                        .filter(other -> other.id() < run.id()
                                && other.replayOf() == null
                                && other.state() == RunState.SUCCEEDED)
                        .map(RunInfo::id)
                        .findFirst())
                .orElse(run.id());
    }

    private static Optional<StepProgress> mainResult(RunDetails details) {
        return details.steps().stream()
                .filter(StepProgress::hasResult)
                .min(Comparator.comparing((StepProgress step) ->
                                !List.of("mine", "compare").contains(step.kind()))
                        .thenComparing(step -> step.kind().equals("source")));
    }

    private void cancel(NativeButton button, long id) {
        access.runs().cancel(access.caller(), id);
        button.setText("Stopping…");
        button.setEnabled(false);
    }

    private static List<TableColumn<StepProgress, ?>> stepColumns(long run) {
        return List.of(
                TableColumn.text("Step", StepProgress::name),
                TableColumn.text("Kind", StepProgress::kind),
                TableColumn.of("State", StepProgress::state, Cells::state),
                TableColumn.of("Progress", StepProgress::progress, Cells::progress),
                TableColumn.number(
                        "Took",
                        step -> Optional.ofNullable(step.seconds())
                                .map(Formats::seconds)
                                .orElse("")),
                TableColumn.of(
                        "Result",
                        step -> step.hasResult()
                                ? Markup.link(Addresses.result(new ResultId(run, step.name())), "Open " + step.name())
                                : new Text("")));
    }

    private Component log(long id) {
        Pre text = new Pre();
        text.addClassName("log");
        Anchor download = Buttons.small(Buttons.download("Log", () -> logFile(id)));
        Div card = Markup.div("card", Markup.div("spread", new H2("Log"), download), text);
        Live.follow(card, access, EnumSet.of(Topic.RUNS), () -> access.runs().log(access.caller(), id), log -> {
            String end = log.length() > LOG_CHARACTERS ? "…" + log.substring(log.length() - LOG_CHARACTERS) : log;
            text.setText(log.isEmpty() ? "Nothing has been logged." : end);
        });
        return card;
    }

    private Download logFile(long id) {
        return Download.ofText("run-" + id + ".log", access.runs().log(access.caller(), id));
    }
}
