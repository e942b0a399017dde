package org.polymine.web.internal.console.home;

import static java.util.Objects.requireNonNullElse;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.alert.Alerts;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunQuery;
import org.polymine.service.run.RunState;
import org.polymine.service.schedule.ScheduleInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.alert.AlertColumns;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.schedule.ScheduleColumns;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.TableColumn;

/** What is going on in a home: unread alerts, and running, failed and upcoming work. */
final class WorkCards extends Div {
    private static final long serialVersionUID = 1;

    private static final int ROWS = 5;
    private static final Duration RECENT = Duration.ofDays(7);

    private final transient Access access;

    WorkCards(Access access) {
        this.access = access;
        addClassName("work-cards");
        card(
                new Heading(tr("Running and queued"), Addresses.QUEUE, tr("Nothing is running.")),
                Topic.RUNS,
                List.of(
                        run(),
                        TableColumn.of(
                                tr("State"),
                                run -> run.state() == RunState.RUNNING
                                        ? Cells.progress(run.progress())
                                        : Cells.state(run.state()))),
                this::underWay);
        card(
                new Heading(tr("Unread alerts"), Addresses.ALERTS, tr("No alert is unread.")),
                Topic.ALERTS,
                List.of(AlertColumns.title(), AlertColumns.raised()),
                () -> new PagedTable.Slice<>(
                        access.alerts().list(access.caller(), Alerts.Filter.UNREAD, 0, ROWS),
                        access.alerts().count(access.caller(), Alerts.Filter.UNREAD)));
        card(
                new Heading(tr("Upcoming"), Addresses.SCHEDULES, tr("Nothing is scheduled.")),
                Topic.SCHEDULES,
                List.of(ScheduleColumns.name(), ScheduleColumns.next()),
                this::upcoming);
        RunQuery failed = new RunQuery(
                null, Set.of(RunState.FAILED), null, null, Instant.now().minus(RECENT), null);
        card(
                new Heading(
                        tr("Failed in the last 7 days"),
                        Addresses.RUNS + "?state=failed&days=7",
                        tr("No run has failed.")),
                Topic.RUNS,
                List.of(run(), TableColumn.time(tr("Queued"), RunInfo::queued)),
                () -> new PagedTable.Slice<>(
                        access.runs().list(access.caller(), failed, 0, ROWS),
                        access.runs().count(access.caller(), failed)));
    }

    /** Its address is that of the whole list. */
    private record Heading(String title, String address, String whenEmpty) {}

    private record RunLine(long id, String task, String message) {}

    private static TableColumn<RunInfo, ?> run() {
        return TableColumn.<RunInfo, RunLine>of(
                tr("Run"),
                run -> new RunLine(run.id(), run.task(), requireNonNullElse(run.message(), "")),
                line -> Markup.div(
                        "headline",
                        Markup.link(Addresses.run(line.id()), tr("Run {0} of {1}", line.id(), line.task())),
                        Markup.hint(line.message())));
    }

    private PagedTable.Slice<RunInfo> underWay() {
        return new PagedTable.Slice<>(
                Stream.concat(
                                access
                                        .runs()
                                        .list(access.caller(), RunQuery.inStates(RunState.RUNNING), 0, ROWS)
                                        .stream(),
                                access.runs().queue(access.caller(), 0, ROWS).stream())
                        .limit(ROWS)
                        .toList(),
                access.runs().count(access.caller(), RunQuery.inStates(RunState.RUNNING, RunState.QUEUED)));
    }

    /** The soonest first, and those that wait for a table last. */
    private PagedTable.Slice<ScheduleInfo> upcoming() {
        List<ScheduleInfo> live = access.schedules().list(access.caller(), null).stream()
                .filter(schedule -> !schedule.paused()
                        && (!schedule.next().isEmpty()
                                || schedule.definition().when().newVersionOf() != null))
                .sorted(Comparator.comparing(schedule -> schedule.next().isEmpty()
                        ? Instant.MAX
                        : schedule.next().get(0).due()))
                .toList();
        return new PagedTable.Slice<>(live.stream().limit(ROWS).toList(), live.size());
    }

    private <T> void card(
            Heading heading, Topic topic, List<TableColumn<T, ?>> columns, Supplier<PagedTable.Slice<T>> read) {
        DataTable<T> table = new DataTable<>(heading.title(), columns);
        Paragraph none = Markup.hint(heading.whenEmpty());
        Span count = Markup.span("badge", "");
        Anchor all = Markup.link(heading.address(), tr("See all"));
        all.setAriaLabel(tr("See all: {0}", heading.title()));
        Div card = Markup.div(
                "card", Markup.div("spread", Markup.div("inline", new H2(heading.title()), count), all), table, none);
        add(card);
        Live.follow(card, access, EnumSet.of(topic), read, slice -> {
            table.show(slice.rows()).setVisible(!slice.rows().isEmpty());
            none.setVisible(slice.rows().isEmpty());
            count.setText(Formats.count(slice.total()));
            count.setVisible(slice.total() > 0);
        });
    }
}
