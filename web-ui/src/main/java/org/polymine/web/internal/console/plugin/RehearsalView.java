package org.polymine.web.internal.console.plugin;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.service.run.RehearsalInfo;
import org.polymine.service.run.RehearsalReport;
import org.polymine.service.run.RehearsalReport.Trial;
import org.polymine.service.run.RehearsalReport.Verdict;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.console.widget.TableColumn;
import org.polymine.web.internal.console.widget.Terms;

/** What a version of a plugin would change, task by task, and the buttons that then promote or drop it. */
@Route(value = "rehearsals/:id(\\d{1,18})", layout = Frame.class)
public final class RehearsalView extends View {
    private static final long serialVersionUID = 1;

    /** Smaller differences in time are lost in the noise of a single run. */
    private static final double LEAST_RATIO = 1.25;

    private static final double LEAST_SECONDS = 0.1;

    private record State(RehearsalReport report, Optional<PluginInfo> version) {}

    @Override
    protected void build() {
        long id = Long.parseLong(parameter("id"));
        RehearsalInfo info = read(id).report().info();
        NativeButton cancel = Buttons.button(
                tr("Cancel rehearsal"), button -> access.rehearsals().cancel(access.caller(), id));
        Div decisions = Markup.div("actions");
        header(tr("Rehearsal of {0} {1}", info.plugin(), info.version()))
                .within(info.plugin(), Addresses.plugin(info.plugin()))
                .byline(Cells.hash(info.sha256()), new Span(tr("By {0}", info.owner())), Markup.time(info.started()))
                .actions(cancel, decisions);
        Div summary = Markup.div("stack");
        DataTable<Trial> trials = new DataTable<>(tr("Tasks"), columns());
        add(
                Markup.div(
                        "stack",
                        summary,
                        Markup.div("card flush", trials),
                        Markup.hint(
                                tr(
                                        "Each task's last successful run is repeated on the same table versions and seed, and nothing is published. Times are those spent in plugins, from one run of each version."))));

        Live.follow(trials, access, EnumSet.of(Topic.RUNS), () -> read(id).report(), report -> {
            trials.show(report.trials());
            cancel.setVisible(report.count(Verdict.WAITING) > 0);
            Markup.replace(summary, summary(report));
        });
        PluginActions actions = new PluginActions(access);
        Live.follow(decisions, access, EnumSet.of(Topic.PLUGINS), () -> read(id).version(), version -> {
            if (version.isEmpty()) {
                Markup.replace(decisions, Markup.span("badge", tr("This version has been dropped")));
            } else if (version.get().standing() == PluginInfo.Standing.DEFAULT) {
                Markup.replace(decisions, Markup.span("badge succeeded", tr("This version is the default")));
            } else {
                Markup.replace(decisions, actions.drop(version.get()), Buttons.primary(actions.promote(version.get())));
            }
        });
    }

    private State read(long id) {
        RehearsalReport report = access.rehearsals().get(access.caller(), id);
        return new State(
                report,
                access.plugins().versions(access.caller()).stream()
                        .filter(plugin -> plugin.sha256().equals(report.info().sha256()))
                        .findFirst());
    }

    private static Notice summary(RehearsalReport report) {
        long all = report.trials().size();
        String leftOut = report.leftOut() == 0
                ? ""
                : " " + tr("{0} did not fit in the rehearsal.", Formats.count(report.leftOut(), "further task"));
        if (report.count(Verdict.WAITING) > 0) {
            return Notice.info()
                    .say(tr(
                            "Rehearsed {0} of {1} so far.",
                            all - report.count(Verdict.WAITING), Formats.count(all, "task")));
        }
        Notice notice = report.count(Verdict.FAILS) > 0
                ? Notice.error()
                : report.count(Verdict.SAME) == all ? Notice.success() : Notice.warning();
        return notice.say(tr(
                        "Of {0}, {1}.",
                        Formats.count(all, "task"),
                        Stream.of(Verdict.values())
                                .filter(verdict -> report.count(verdict) > 0)
                                .map(verdict -> phrase(verdict, report.count(verdict)))
                                .collect(joining(", ")))
                + leftOut);
    }

    private static String phrase(Verdict verdict, long tasks) {
        return switch (verdict) {
            case WAITING -> tr("{0} waiting", tasks);
            case SAME -> tr("{0} would stay the same", tasks);
            case CHANGES -> tr("{0} would change", tasks);
            case FAILS -> tr("{0} would fail", tasks);
            case UNTRIED -> tr("{0} had no run to repeat", tasks);
            case CANCELLED -> tr("{0} cancelled", tasks);
        };
    }

    private static List<TableColumn<Trial, ?>> columns() {
        return List.of(
                TableColumn.of(
                        tr("Task"),
                        trial -> new Div(
                                Markup.linkInto(trial.project(), Addresses.task(trial.task()), trial.task()),
                                Markup.div(
                                        "hint nowrap",
                                        new Text(
                                                trial.run() == null
                                                        ? ""
                                                        : tr("Run {0}, on {1}", trial.run(), trial.fromVersion()))))),
                TableColumn.text(tr("Project"), Trial::project),
                TableColumn.of(tr("Verdict"), Trial::verdict, RehearsalView::badge),
                TableColumn.of(tr("What would change"), RehearsalView::changes),
                TableColumn.number(tr("Time before"), trial -> seconds(trial.secondsBefore())),
                TableColumn.number(tr("Time after"), trial -> seconds(trial.secondsAfter())),
                TableColumn.number(tr("Speed"), RehearsalView::speed));
    }

    private static Component badge(Verdict verdict) {
        String tone = switch (verdict) {
            case WAITING -> "badge running";
            case SAME -> "badge succeeded";
            case CHANGES -> "badge cancelled";
            case FAILS -> "badge failed";
            case UNTRIED, CANCELLED -> "badge";
        };
        return Markup.span(tone, Terms.label(verdict.id()));
    }

    private static Component changes(Trial trial) {
        Div cell = new Div();
        trial.changes().forEach(change -> cell.add(new Paragraph(change)));
        trial.notes().forEach(note -> cell.add(Markup.hint(note)));
        if (trial.verdict() == Verdict.SAME) {
            cell.add(new Paragraph(tr("Nothing.")));
        }
        Long repeated = trial.rehearsalRun();
        if (repeated != null) {
            cell.add(
                    trial.verdict() == Verdict.CHANGES
                            ? Markup.linkInto(
                                    trial.project(),
                                    Addresses.comparison(requireNonNull(trial.run()), repeated),
                                    tr("See the changes"))
                            : Markup.linkInto(trial.project(), Addresses.run(repeated), tr("Run {0}", repeated)));
        }
        return cell;
    }

    private static String seconds(@Nullable Double seconds) {
        return seconds == null ? "" : Formats.seconds(seconds);
    }

    private static String speed(Trial trial) {
        Double before = trial.secondsBefore();
        Double after = trial.secondsAfter();
        if (before == null || after == null) {
            return "";
        }
        double ratio = Math.max(before, after) / Math.min(before, after);
        if (Math.abs(after - before) < LEAST_SECONDS || ratio < LEAST_RATIO) {
            return tr("about the same");
        }
        String times = String.format(Locale.ROOT, "%.1f", ratio);
        return after < before ? tr("{0}× as fast", times) : tr("{0}× as slow", times);
    }
}
