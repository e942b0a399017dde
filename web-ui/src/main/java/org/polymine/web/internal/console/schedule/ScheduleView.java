package org.polymine.web.internal.console.schedule;

import static org.polymine.web.internal.Words.plural;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.polymine.service.NotFoundException;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.schedule.FiringInfo;
import org.polymine.service.schedule.ScheduleDefinition;
import org.polymine.service.schedule.ScheduleInfo;
import org.polymine.service.schedule.Timing;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.PageHeader;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Facts;
import org.polymine.web.internal.console.widget.Listing;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.TableColumn;

/** One schedule: its settings, its next times and its history. */
@Route(value = "schedules/:name", layout = Frame.class)
public final class ScheduleView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        ScheduleInfo first = access.schedules().get(access.caller(), parameter("name"));
        String name = first.name();
        AtomicBoolean paused = new AtomicBoolean();
        NativeButton pause = Buttons.changing(Buttons.button(
                "",
                button -> Background.press(
                        button,
                        () -> access.schedules().setPaused(access.caller(), name, !paused.get()),
                        changed -> {},
                        Toast::failure)));
        PageHeader header = header(name)
                .within(tr("Schedules"), Addresses.SCHEDULES)
                .actions(
                        deletion(name),
                        pause,
                        Buttons.changing(Buttons.button(
                                Glyph.REPLAY,
                                tr("Backfill"),
                                button -> new BackfillDialog(access, first.definition()).open())),
                        Buttons.link(Glyph.EDIT, tr("Edit"), Addresses.under(Addresses.SCHEDULE_FORM, name)),
                        Buttons.primary(Buttons.changing(Buttons.button(
                                Glyph.RUN,
                                tr("Run now"),
                                button -> Background.press(
                                        button,
                                        () -> access.schedules().fire(access.caller(), name),
                                        fired -> {},
                                        Toast::failure)))));
        Span left = new Span();
        Div backfill = Markup.div("notice info", Markup.div("spread", left, stopping(name)));
        Div cards = Markup.div("columns even");
        add(backfill, cards, history(name));
        Live.follow(
                cards,
                access,
                EnumSet.of(Topic.SCHEDULES, Topic.TASKS),
                () -> find(first),
                found -> found.ifPresent(schedule -> {
                    paused.set(schedule.paused());
                    pause.setText(schedule.paused() ? tr("Resume") : tr("Pause"));
                    header.byline(ScheduleWords.when(schedule.definition()));
                    backfill.setVisible(schedule.backfillLeft() > 0);
                    left.setText(plural(
                            schedule.backfillLeft(),
                            "A backfill has {0} run to go.",
                            "A backfill has {0} runs to go."));
                    Markup.replace(cards, settings(schedule), Markup.card(tr("Next times"), next(schedule)));
                }));
    }

    /** Empty once it has been deleted. */
    private Optional<ScheduleInfo> find(ScheduleInfo known) {
        return access.schedules().list(access.caller(), known.definition().task()).stream()
                .filter(schedule -> schedule.name().equals(known.name()))
                .findFirst();
    }

    private NativeButton deletion(String name) {
        return Buttons.confirming(
                tr("Delete"),
                tr("Delete the schedule {0}?", name),
                () -> new Span(tr("Its history goes too. Its task and its runs stay.")),
                () -> {
                    access.schedules().delete(access.caller(), name);
                    return tr("Deleted the schedule {0}.", name);
                },
                () -> Addresses.open(Addresses.SCHEDULES));
    }

    private NativeButton stopping(String name) {
        return Buttons.small(Buttons.confirming(
                tr("Stop the backfill"),
                tr("Stop the backfill?"),
                () -> new Span(tr("The run that is under way goes on. The later ones are dropped.")),
                () -> {
                    access.schedules().stopBackfill(access.caller(), name);
                    return tr("Stopped the backfill.");
                },
                () -> {}));
    }

    private static Component settings(ScheduleInfo schedule) {
        ScheduleDefinition definition = schedule.definition();
        Facts facts = new Facts().fact(tr("Task"), Markup.link(Addresses.task(definition.task()), definition.task()));
        if (!definition.description().isBlank()) {
            facts.fact(tr("Description"), definition.description());
        }
        if (!definition.arguments().isEmpty()) {
            facts.fact(tr("Parameters"), ScheduleWords.arguments(definition.arguments()));
        }
        facts.fact(tr("Priority"), ScheduleWords.priority(definition.priority()));
        if (definition.when().kind() != Timing.Kind.NEW_VERSION) {
            facts.fact(tr("If times were missed"), ScheduleWords.missed(definition.missed()));
        }
        facts.fact(tr("If the last run is still going"), ScheduleWords.overlap(definition.overlap()))
                .fact(
                        tr("Retries"),
                        definition.retries() == 0
                                ? tr("None")
                                : tr("{0}, each after {1}", definition.retries(), definition.retryDelay()))
                .fact(tr("Owner"), schedule.owner());
        return Markup.card(
                tr("Settings"),
                facts,
                Markup.link(Addresses.lineage(new ObjectRef(ObjectKind.SCHEDULE, schedule.name())), tr("Lineage")));
    }

    private static Component next(ScheduleInfo schedule) {
        String table = schedule.definition().when().newVersionOf();
        if (schedule.paused()) {
            return Notice.warning().say(tr("It is paused. What falls due meanwhile is never run."));
        } else if (table != null) {
            return Markup.sentence(
                    tr("It runs as soon as {0} gets a new version."), Markup.link(Addresses.table(table), table));
        }
        return schedule.next().isEmpty()
                ? Markup.hint(tr("Its time has passed."))
                : ScheduleWords.times(schedule.next(), schedule.definition().zone());
    }

    private Component history(String name) {
        Listing<FiringInfo> firings = new Listing<>(
                "firing",
                Markup.hint(tr("It has not been due yet.")),
                List.of(
                        TableColumn.time(tr("Due"), FiringInfo::due),
                        TableColumn.<FiringInfo>text(
                                        tr("Day"), firing -> firing.day().toString())
                                .explained(tr("The day from which its parameters count")),
                        TableColumn.text(tr("Cause"), firing -> ScheduleWords.cause(firing.cause())),
                        TableColumn.of(tr("State"), ScheduleWords::state),
                        TableColumn.<FiringInfo, Optional<Long>>of(
                                tr("Run"),
                                firing -> Optional.ofNullable(firing.run()),
                                run -> ScheduleWords.run(run.orElse(null))),
                        TableColumn.number(tr("Attempts"), firing -> Integer.toString(firing.attempts())),
                        TableColumn.of(tr("Note"), ScheduleView::note)));
        firings.follow(access, Topic.SCHEDULES, (offset, limit) -> {
            try {
                return new PagedTable.Slice<>(
                        access.schedules().history(access.caller(), name, Math.toIntExact(offset), limit),
                        access.schedules().countHistory(access.caller(), name));
            } catch (NotFoundException deleted) {
                return new PagedTable.Slice<>(List.of(), 0);
            }
        });
        return Markup.div("section firings", new H2(tr("History")), firings);
    }

    private static Component note(FiringInfo firing) {
        Div note = Markup.div("wrapped", new Text(firing.note()));
        Optional.ofNullable(firing.retryAt())
                .ifPresent(time -> note.add(Markup.sentence(tr("Next attempt: {0}"), Markup.time(time))));
        return note;
    }
}
