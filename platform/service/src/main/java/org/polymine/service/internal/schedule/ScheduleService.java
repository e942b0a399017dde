package org.polymine.service.internal.schedule;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.metadata.schedule.Firing;
import org.polymine.metadata.schedule.FiringRepository;
import org.polymine.metadata.schedule.SavedSchedule;
import org.polymine.service.Polymine;
import org.polymine.service.account.Caller;
import org.polymine.service.internal.home.Paging;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.run.Priority;
import org.polymine.service.schedule.BackfillPlan;
import org.polymine.service.schedule.FiringInfo;
import org.polymine.service.schedule.Occurrence;
import org.polymine.service.schedule.ScheduleDefinition;
import org.polymine.service.schedule.ScheduleInfo;
import org.polymine.service.schedule.Schedules;

/** {@link Schedules} in a home's metadata. The {@link Scheduler} finds the changes there. */
public final class ScheduleService implements Schedules {
    private final Storage storage;
    private final Clock clock;

    public ScheduleService(Storage storage, Clock clock) {
        this.storage = storage;
        this.clock = clock;
    }

    @Override
    public List<ScheduleInfo> list(Caller caller, @Nullable String task) {
        return storage.metadata()
                .call(metadata -> (task == null
                                ? metadata.schedules().all()
                                : metadata.schedules().ofTask(task))
                        .stream()
                                .map(saved -> describe(new StoredSchedule(metadata, saved)))
                                .toList());
    }

    @Override
    public ScheduleInfo get(Caller caller, String name) {
        return with(name, this::describe);
    }

    @Override
    public ScheduleInfo create(Caller caller, ScheduleDefinition definition) {
        return save(caller, definition, false);
    }

    @Override
    public ScheduleInfo save(Caller caller, ScheduleDefinition definition) {
        return save(caller, definition, true);
    }

    private ScheduleInfo save(Caller caller, ScheduleDefinition definition, boolean replace) {
        storage.metadata().run(metadata -> {
            if (!replace && metadata.schedules().find(definition.name()).isPresent()) {
                throw new RefusedException(
                        "There is a schedule called '" + definition.name() + "' already. Choose another name.");
            }
            new Definitions(metadata, clock.instant()).save(definition, caller);
        });
        storage.changes().announce(Polymine.Topic.SCHEDULES);
        return get(caller, definition.name());
    }

    @Override
    public List<Occurrence> preview(Caller caller, ScheduleDefinition given) {
        return storage.metadata().call(metadata -> {
            Definitions definitions = new Definitions(metadata, clock.instant());
            ScheduleDefinition definition =
                    given.with(given.name(), given.task(), definitions.completed(given), given.zone());
            definitions.requireFuture(definition);
            return new Occurrences(metadata, definition).next(definitions.now());
        });
    }

    @Override
    public ScheduleInfo setPaused(Caller caller, String name, boolean paused) {
        change(name, schedule -> {
            if (paused) {
                schedule.pause();
            } else if (schedule.saved().paused()) {
                Definitions.runnable(schedule.metadata(), schedule.definition().task());
                schedule.metadata().schedules().setPaused(schedule.saved(), false);
                schedule.metadata().schedules().handOver(schedule.saved(), caller.name());
                schedule.cover(schedule.atLeastCovered(clock.instant()));
            }
        });
        return get(caller, name);
    }

    @Override
    public ScheduleInfo fire(Caller caller, String name) {
        change(name, schedule -> {
            ScheduleDefinition definition = schedule.definition();
            Definitions.runnable(schedule.metadata(), definition.task());
            if (schedule.open(false).stream().anyMatch(firing -> firing.state() == Firing.State.WAITING)) {
                throw new RefusedException("A run of '" + definition.name() + "' is waiting already.");
            }
            Instant now = clock.instant();
            LocalDate today = LocalDate.ofInstant(now, Timetable.of(definition).zone());
            schedule.record(
                    new Firing.Occasion(
                            Firing.Cause.REQUEST,
                            now,
                            today,
                            definition.priority().level(),
                            caller.name(),
                            List.of()),
                    Firing.State.WAITING,
                    "");
        });
        return get(caller, name);
    }

    @Override
    public void delete(Caller caller, String name) {
        change(name, schedule -> schedule.metadata().schedules().delete(schedule.saved()));
    }

    @Override
    public List<FiringInfo> history(Caller caller, String name, int offset, int limit) {
        Paging.check(offset, limit);
        return with(name, schedule -> schedule.metadata().firings().page(schedule.saved(), offset, limit)).stream()
                .map(ScheduleService::describe)
                .toList();
    }

    @Override
    public long countHistory(Caller caller, String name) {
        return with(name, schedule -> schedule.metadata().firings().count(schedule.saved()));
    }

    @Override
    public BackfillPlan previewBackfill(Caller caller, String name, LocalDate from, LocalDate to) {
        return with(name, Backfill::new).plan(from, to, clock.instant());
    }

    @Override
    public BackfillPlan backfill(
            Caller caller, String name, LocalDate from, LocalDate to, Priority priority, boolean force) {
        BackfillPlan plan = previewBackfill(caller, name, from, to);
        if (!force && !plan.warnings().isEmpty()) {
            throw new RefusedException(
                    String.join(" ", plan.warnings()) + " To go on all the same, force the backfill.");
        }
        change(name, schedule -> {
            if (schedule.metadata().firings().backfillLeft(schedule.saved()) > 0) {
                throw new RefusedException("A backfill of '" + name + "' is under way. Wait for it, or stop it.");
            }
            schedule.metadata().firings().keepNewest(schedule.saved(), StoredSchedule.MOST_FIRINGS);
            plan.runs()
                    .forEach(run -> schedule.record(
                            new Firing.Occasion(
                                    Firing.Cause.BACKFILL,
                                    run.due(),
                                    run.day(),
                                    priority.level(),
                                    caller.name(),
                                    List.of()),
                            Firing.State.WAITING,
                            ""));
        });
        return plan;
    }

    @Override
    public ScheduleInfo stopBackfill(Caller caller, String name) {
        change(name, schedule -> schedule.cancelWaiting(true, "The backfill was stopped."));
        return get(caller, name);
    }

    private <T> T with(String name, Function<StoredSchedule, T> work) {
        return storage.metadata().call(metadata -> work.apply(StoredSchedule.named(metadata, name)));
    }

    private void change(String name, Consumer<StoredSchedule> work) {
        storage.metadata().run(metadata -> work.accept(StoredSchedule.named(metadata, name)));
        storage.changes().announce(Polymine.Topic.SCHEDULES);
    }

    private ScheduleInfo describe(StoredSchedule schedule) {
        SavedSchedule saved = schedule.saved();
        FiringRepository firings = schedule.metadata().firings();
        return new ScheduleInfo(
                schedule.definition(),
                saved.paused(),
                saved.paused()
                        ? List.of()
                        : new Occurrences(schedule.metadata(), schedule.definition())
                                .next(schedule.atLeastCovered(clock.instant())),
                firings.lastAttempted(saved).map(ScheduleService::describe).orElse(null),
                firings.backfillLeft(saved),
                saved.owner(),
                saved.created());
    }

    private static FiringInfo describe(Firing firing) {
        return new FiringInfo(
                FiringInfo.Cause.valueOf(firing.occasion().cause().name()),
                firing.occasion().due(),
                firing.occasion().day(),
                FiringInfo.State.valueOf(firing.state().name()),
                firing.attempts(),
                firing.run(),
                firing.state() == Firing.State.WAITING && firing.attempts() > 0 ? firing.notBefore() : null,
                firing.note());
    }
}
