package org.polymine.web.internal.console.run;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Pre;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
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
import org.polymine.service.run.RunDetails.StepProgress;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunState;
import org.polymine.web.internal.Download;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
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
import org.polymine.web.internal.console.widget.Terms;

/** One run, live: its steps, its log and all that went into it. */
@Route(value = "runs/:id(\\d{1,18})", layout = Frame.class)
public final class RunView extends View {
    private static final long serialVersionUID = 1;
    private static final int LOG_CHARACTERS = 50_000;

    @Override
    protected void build() {
        long id = Long.parseLong(parameter("id"));
        RunInfo first = access.runs().get(access.caller(), id).run();
        String task = first.task();
        RunActions actions = new RunActions(access, first);
        PageHeader header =
                header(tr("Run {0}", id)).within(tr("Runs"), Addresses.RUNS).actions(actions);
        Notice discarded = Notice.info();
        ReplayNotice replayed = new ReplayNotice(access);

        Notice failure = Notice.error();
        DataTable<StepProgress> steps = new DataTable<>(tr("Steps"), stepColumns(id));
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
                Markup.link(Addresses.task(task), tr("{0}, revision {1}", task, first.revision())),
                new Span(new Text(tr("Queued by {0}", first.owner()) + ", "), Markup.time(first.queued())),
                took,
                Markup.link(Addresses.lineage(new ObjectRef(ObjectKind.RUN, Long.toString(id))), tr("Lineage")));
        Live.follow(body, access, EnumSet.of(Topic.RUNS), () -> access.runs().get(access.caller(), id), details -> {
            RunInfo run = details.run();
            Markup.replace(state, RunList.state(run));
            took.setText(RunList.duration(run));
            actions.show(details);
            discarded.say(
                    details.resultsDeleted()
                            ? List.of(tr("The results and the log of this run have been deleted."))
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
                                contests.add(Markup.card(tr("Leaderboard of {0}", step), standings));
                                return standings;
                            })
                            .show(board.lines().stream()
                                    .map(line -> new Standings.Line(line, ""))
                                    .toList()));
            provenance.show(details);
        });
    }

    private static List<TableColumn<StepProgress, ?>> stepColumns(long run) {
        return List.of(
                TableColumn.text(tr("Step"), StepProgress::name),
                TableColumn.text(tr("Kind"), step -> Terms.word(step.kind())),
                TableColumn.of(tr("State"), StepProgress::state, Cells::state),
                TableColumn.of(
                        tr("Progress"),
                        step -> step.reusedFrom() == null
                                ? Cells.progress(step.progress())
                                : Markup.link(
                                        Addresses.run(step.reusedFrom()),
                                        tr("Reused from run {0}", step.reusedFrom()))),
                TableColumn.number(
                        tr("Took"),
                        step -> Optional.ofNullable(step.seconds())
                                .map(Formats::seconds)
                                .orElse("")),
                TableColumn.of(
                        tr("Result"),
                        step -> step.hasResult()
                                ? Markup.link(
                                        Addresses.result(new ResultId(run, step.name())), tr("Open {0}", step.name()))
                                : new Text("")));
    }

    private Component log(long id) {
        Pre text = new Pre();
        text.addClassName("log");
        Anchor download = Buttons.small(Buttons.download(tr("Log"), () -> logFile(id)));
        Div card = Markup.div("card", Markup.div("spread", new H2(tr("Log")), download), text);
        Live.follow(card, access, EnumSet.of(Topic.RUNS), () -> access.runs().log(access.caller(), id), log -> {
            String end = log.length() > LOG_CHARACTERS ? "…" + log.substring(log.length() - LOG_CHARACTERS) : log;
            text.setText(log.isEmpty() ? tr("Nothing has been logged.") : end);
        });
        return card;
    }

    private Download logFile(long id) {
        return Download.ofText("run-" + id + ".log", access.runs().log(access.caller(), id));
    }
}
