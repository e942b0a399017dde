package org.polymine.web.internal.console.run;

import com.vaadin.flow.component.Component;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunQuery;
import org.polymine.service.run.RunState;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Addresses;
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
        Listing<RunInfo> runs = new Listing<>("run", whenEmpty, columns(task == null));
        runs.follow(
                access,
                Topic.RUNS,
                (offset, limit) -> new PagedTable.Slice<>(
                        access.runs().list(access.caller(), RunQuery.ofTask(task), Math.toIntExact(offset), limit),
                        access.runs().count(access.caller(), RunQuery.ofTask(task))));
        return runs;
    }

    public static List<TableColumn<RunInfo, ?>> columns(boolean withTask) {
        List<TableColumn<RunInfo, ?>> columns = new ArrayList<>();
        columns.add(TableColumn.link(
                "Run",
                run -> "Run " + run.id() + (run.replayOf() == null ? "" : ", replay of " + run.replayOf()),
                run -> Addresses.run(run.id())));
        if (withTask) {
            columns.add(TableColumn.link("Task", RunInfo::task, run -> Addresses.task(run.task())));
        } else {
            columns.add(TableColumn.text("Revision", run -> Integer.toString(run.revision())));
        }
        columns.add(TableColumn.of(
                "State",
                run -> run.state() == RunState.RUNNING ? Cells.progress(run.progress()) : Cells.state(run.state())));
        columns.add(TableColumn.time("Queued", RunInfo::queued));
        columns.add(TableColumn.text("By", RunInfo::owner));
        columns.add(TableColumn.number("Took", RunList::duration));
        return columns;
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
