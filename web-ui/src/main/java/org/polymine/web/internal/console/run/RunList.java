package org.polymine.web.internal.console.run;

import static java.util.stream.Collectors.joining;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.run.Priority;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunQuery;
import org.polymine.service.run.RunState;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Listing;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.TableColumn;

/** Runs, newest first, kept up to date. */
public final class RunList {
    private RunList() {}

    /** The runs of one task, or of all where {@code task} is null. */
    public static Component of(Access access, @Nullable String task, Component whenEmpty) {
        return matching(access, RunQuery.ofTask(task), whenEmpty);
    }

    public static Component matching(Access access, RunQuery query, Component whenEmpty) {
        Listing<RunInfo> runs = new Listing<>("run", whenEmpty, columns(query.task() == null));
        runs.follow(
                access,
                Topic.RUNS,
                (offset, limit) -> new PagedTable.Slice<>(
                        access.runs().list(access.caller(), query, Math.toIntExact(offset), limit),
                        access.runs().count(access.caller(), query)));
        return runs;
    }

    public static List<TableColumn<RunInfo, ?>> columns(boolean withTask) {
        List<TableColumn<RunInfo, ?>> columns = new ArrayList<>();
        columns.add(TableColumn.link(tr("Run"), RunList::title, run -> Addresses.run(run.id())));
        if (withTask) {
            columns.add(TableColumn.link(tr("Task"), RunInfo::task, run -> Addresses.task(run.task())));
        } else {
            columns.add(TableColumn.text(tr("Revision"), run -> Integer.toString(run.revision())));
        }
        columns.add(TableColumn.text(tr("Parameters"), RunList::arguments));
        columns.add(TableColumn.of(
                tr("State"), run -> run.state() == RunState.RUNNING ? Cells.progress(run.progress()) : state(run)));
        columns.add(TableColumn.time(tr("Queued|time"), RunInfo::queued));
        columns.add(TableColumn.text(
                tr("By"), run -> run.schedule() == null ? run.owner() : tr("Schedule {0}", run.schedule())));
        columns.add(TableColumn.number(tr("Took"), RunList::duration));
        return columns;
    }

    static String title(RunInfo run) {
        if (run.replayOf() != null) {
            return tr("Run {0}, replay of {1}", run.id(), run.replayOf());
        }
        return run.retryOf() == null ? tr("Run {0}", run.id()) : tr("Run {0}, retry of {1}", run.id(), run.retryOf());
    }

    static Component state(RunInfo run) {
        return run.position() == null
                ? Cells.state(run.state())
                : Markup.span("badge", tr("Queued, position {0}", run.position()));
    }

    static String arguments(RunInfo run) {
        return run.arguments().entrySet().stream()
                .map(value -> value.getKey() + " = " + value.getValue())
                .collect(joining(", "));
    }

    static String priority(Priority priority) {
        return switch (priority) {
            case LOW -> tr("Low");
            case NORMAL -> tr("Normal");
            case HIGH -> tr("High");
        };
    }

    /** Empty until the run ends. */
    static String duration(RunInfo run) {
        Instant started = run.started();
        Instant ended = run.ended();
        return started == null || ended == null
                ? ""
                : Formats.seconds(Duration.between(started, ended).toMillis() / 1e3);
    }
}
