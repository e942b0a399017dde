package org.polymine.service.internal.schedule;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.schedule.Firing;
import org.polymine.metadata.table.TableVersion;
import org.polymine.service.schedule.ScheduleDefinition;

/** Turns the times that have passed, and the versions that have come, into firings, by a schedule's policies. */
record DueFirings(StoredSchedule schedule, Instant now) {
    /** A time that is noticed later than this was missed. */
    private static final Duration GRACE = Duration.ofMinutes(5);

    private static final String NO_SERVER = "No server was running at the time.";

    void record() {
        ofTimes();
        ofVersions();
        schedule.cover(schedule.atLeastCovered(now));
        schedule.metadata().firings().keepNewest(schedule.saved(), StoredSchedule.MOST_FIRINGS);
    }

    private void ofTimes() {
        Timetable timetable = Timetable.of(schedule.definition());
        List<Timetable.Due> passed = timetable
                .allAfter(schedule.saved().covered())
                .takeWhile(due -> !due.at().isAfter(now))
                .limit(StoredSchedule.MOST_FIRINGS)
                .toList();
        if (passed.isEmpty()) {
            return;
        }
        Timetable.Due last = timetable.lastUpTo(now, passed.get(passed.size() - 1));
        List<Timetable.Due> earlier =
                passed.stream().filter(due -> !due.equals(last)).toList();
        ScheduleDefinition.Missed policy = schedule.definition().missed();
        int room = policy == ScheduleDefinition.Missed.ALL
                ? Math.max(
                        0,
                        StoredSchedule.MOST_FIRINGS - 1 - schedule.open(false).size())
                : 0;
        earlier.stream().limit(room).forEach(due -> schedule.record(at(due), Firing.State.WAITING, ""));
        if (earlier.size() > room) {
            schedule.record(
                    at(earlier.get(room)),
                    Firing.State.MISSED,
                    earlier.size() == room + 1 && passed.contains(last)
                            ? NO_SERVER
                            : "No server was running at this time, or at the later ones before the next entry.");
        }
        if (policy == ScheduleDefinition.Missed.SKIP && last.at().plus(GRACE).isBefore(now)) {
            schedule.record(at(last), Firing.State.MISSED, NO_SERVER);
        } else if (room > 0 && !earlier.isEmpty()) {
            schedule.record(at(last), Firing.State.WAITING, "");
        } else {
            offer(at(last));
        }
    }

    private Firing.Occasion at(Timetable.Due due) {
        return schedule.occasion(Firing.Cause.TIME, due, List.of());
    }

    /** One firing for all the new versions, since a run reads the newest. No chain holds a task twice, so every chain ends. */
    private void ofVersions() {
        String task = schedule.definition().task();
        ZoneId zone = Timetable.of(schedule.definition()).zone();
        Map<Boolean, List<Firing.Occasion>> byLooping = schedule.watchedVersions().stream()
                .filter(version -> version.version() > schedule.saved().seenVersion() && !version.removed())
                .sorted(Comparator.comparingInt(TableVersion::version).reversed())
                .map(version -> schedule.occasion(
                        Firing.Cause.VERSION,
                        new Timetable.Due(version.created(), LocalDate.ofInstant(version.created(), zone)),
                        chainOf(version)))
                .collect(Collectors.partitioningBy(
                        occasion -> occasion.chain().stream().anyMatch(task::equalsIgnoreCase)));
        requireNonNull(byLooping.get(true)).stream()
                .findFirst()
                .ifPresent(own -> schedule.record(
                        own,
                        Firing.State.SKIPPED,
                        "The new version came from this task's own output, through "
                                + String.join(", then ", own.chain()) + "."));
        requireNonNull(byLooping.get(false)).stream().findFirst().ifPresent(this::offer);
    }

    private List<String> chainOf(TableVersion version) {
        Metadata metadata = schedule.metadata();
        return metadata.runs().maker(version.id()).stream()
                .flatMap(run -> Stream.concat(
                        metadata.firings().ofRun(run.number()).stream()
                                .flatMap(firing -> firing.occasion().chain().stream()),
                        Stream.of(run.task())))
                .toList();
    }

    private void offer(Firing.Occasion occasion) {
        List<Firing> open = schedule.open(false);
        ScheduleDefinition.Overlap policy = schedule.definition().overlap();
        if (policy == ScheduleDefinition.Overlap.SKIP && !open.isEmpty()) {
            schedule.record(occasion, Firing.State.SKIPPED, "The run before had not ended.");
        } else if (policy == ScheduleDefinition.Overlap.WAIT
                && open.stream().anyMatch(other -> standsFor(other, occasion))) {
            schedule.record(occasion, Firing.State.SKIPPED, "A run for the same day was waiting already.");
        } else if (open.size() >= StoredSchedule.MOST_FIRINGS) {
            schedule.record(occasion, Firing.State.SKIPPED, "Too many of its runs had not ended.");
        } else {
            schedule.record(occasion, Firing.State.WAITING, "");
        }
    }

    /** It will read the newest tables when it is queued, with the same arguments. */
    private static boolean standsFor(Firing other, Firing.Occasion occasion) {
        return other.state() == Firing.State.WAITING
                && other.attempts() == 0
                && other.occasion().day().equals(occasion.day());
    }
}
