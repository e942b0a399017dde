package org.polymine.web.internal.console.run;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.router.Route;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.polymine.service.run.RunQuery;
import org.polymine.service.run.RunState;
import org.polymine.service.task.TaskInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.LinkTabs;
import org.polymine.web.internal.console.widget.Terms;

/** The history of runs. Its filter is in the address. */
@Route(value = "runs", layout = Frame.class)
public final class RunsView extends View {
    private static final long serialVersionUID = 1;
    private static final String ANY = "";

    static LinkTabs tabs(boolean queue) {
        return new LinkTabs(tr("Runs"))
                .tab(tr("History"), Addresses.RUNS, !queue)
                .tab(tr("Queue"), Addresses.QUEUE, queue);
    }

    @Override
    protected void build() {
        header(tr("Runs")).byline(tr("Each run records the data, plugins, parameters and seed that went into it."));
        Optional<String> days = queryValue("days").filter(text -> text.matches("[1-9][0-9]{0,4}"));
        RunQuery query = new RunQuery(
                queryValue("task").orElse(null),
                Stream.of(RunState.values())
                        .filter(state -> queryValue("state").equals(Optional.of(state.id())))
                        .collect(Collectors.toSet()),
                queryValue("owner").orElse(null),
                queryValue("schedule").orElse(null),
                days.map(count -> Instant.now().minus(Duration.ofDays(Long.parseLong(count))))
                        .orElse(null),
                null);
        EmptyState none = query.equals(RunQuery.ALL)
                ? new EmptyState(
                        Glyph.RUN,
                        tr("Nothing has run yet"),
                        tr("Run a task, and follow it here."),
                        Buttons.primary(Buttons.link(Glyph.TASK, tr("Go to tasks"), Addresses.TASKS)))
                : new EmptyState(
                        Glyph.SEARCH,
                        tr("No run matches"),
                        tr("Loosen the filter to see more."),
                        Markup.link(Addresses.RUNS, tr("Show all runs")));
        add(Markup.div("tab-bar", tabs(false)), filter(query, days.orElse(ANY)), RunList.matching(access, query, none));
    }

    private Component filter(RunQuery query, String days) {
        ComboBox<String> task = Fields.choice(
                tr("Task"),
                access.tasks().list(access.caller()).stream()
                        .map(TaskInfo::name)
                        .toList(),
                query.task(),
                name -> narrow("task", name));
        task.setPlaceholder(tr("Any"));
        task.setClearButtonVisible(true);
        Map<String, String> states = new LinkedHashMap<>(Map.of(ANY, tr("Any")));
        Stream.of(RunState.values()).forEach(state -> states.put(state.id(), Terms.label(state.id())));
        return Markup.div(
                "run-filter",
                task,
                Fields.select(
                        tr("State"),
                        List.copyOf(states.keySet()),
                        id -> states.getOrDefault(id, id),
                        query.states().stream().map(RunState::id).findFirst().orElse(ANY),
                        id -> narrow("state", id)),
                Fields.recentDays(tr("Queued|time"), days, count -> narrow("days", count)),
                queryField(tr("User"), "owner"),
                queryField(tr("Schedule"), "schedule"));
    }
}
