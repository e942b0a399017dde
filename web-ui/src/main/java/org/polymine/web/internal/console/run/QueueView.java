package org.polymine.web.internal.console.run;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.router.Route;
import java.util.List;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunQuery;
import org.polymine.service.run.RunState;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Listing;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.TableColumn;

/** What is running, and what waits in which order. */
@Route(value = "queue", layout = Frame.class)
public final class QueueView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header(tr("Runs"))
                .byline(
                        tr(
                                "A higher priority goes first. Within one, users take turns, and so do each user's tasks. Open a run to change its priority."));
        Listing<RunInfo> waiting = new Listing<>(
                "run",
                new EmptyState(Glyph.CLOCK, tr("Nothing is waiting"), tr("Runs wait here while every worker is busy.")),
                List.of(
                        TableColumn.text(tr("Position"), run -> String.valueOf(run.position())),
                        TableColumn.link(tr("Run"), RunList::title, run -> Addresses.run(run.id())),
                        TableColumn.link(tr("Task"), RunInfo::task, run -> Addresses.task(run.task())),
                        TableColumn.text(tr("Parameters"), RunList::arguments),
                        TableColumn.text(tr("By"), RunInfo::owner),
                        TableColumn.time(tr("Queued|time"), RunInfo::queued),
                        TableColumn.text(tr("Priority"), run -> RunList.priority(run.priority()))));
        waiting.follow(
                access,
                Topic.RUNS,
                (offset, limit) -> new PagedTable.Slice<>(
                        access.runs().queue(access.caller(), Math.toIntExact(offset), limit),
                        access.runs().count(access.caller(), RunQuery.inStates(RunState.QUEUED))));
        add(
                Markup.div("tab-bar", RunsView.tabs(true)),
                new H2(tr("Running")),
                RunList.matching(access, RunQuery.inStates(RunState.RUNNING), Markup.hint(tr("Nothing is running."))),
                new H2(tr("Waiting")),
                waiting);
    }
}
