package org.polymine.service.internal.schedule;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.polymine.engine.json.Json;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.schedule.Firing;
import org.polymine.metadata.schedule.SavedSchedule;
import org.polymine.metadata.table.TableVersion;
import org.polymine.service.NotFoundException;
import org.polymine.service.schedule.ScheduleDefinition;

/** A saved schedule with its definition read, within a transaction. */
record StoredSchedule(Metadata metadata, SavedSchedule saved, ScheduleDefinition definition) {
    /** How many firings may be waiting or under way, in a backfill and outside one; and how many ended ones are remembered. */
    static final int MOST_FIRINGS = 1000;

    StoredSchedule(Metadata metadata, SavedSchedule saved) {
        this(metadata, saved, Json.read(saved.definition(), ScheduleDefinition.class));
    }

    static Optional<StoredSchedule> find(Metadata metadata, long id) {
        return metadata.schedules().find(id).map(saved -> new StoredSchedule(metadata, saved));
    }

    static StoredSchedule named(Metadata metadata, String name) {
        return new StoredSchedule(
                metadata,
                metadata.schedules()
                        .find(name)
                        .orElseThrow(() -> new NotFoundException("There is no schedule '" + name + "'.")));
    }

    Firing.Occasion occasion(Firing.Cause cause, Timetable.Due due, List<String> chain) {
        return new Firing.Occasion(
                cause, due.at(), due.day(), definition.priority().level(), saved.owner(), chain);
    }

    void record(Firing.Occasion occasion, Firing.State state, String note) {
        metadata.firings().add(saved, occasion, state, note);
    }

    List<Firing> open(boolean backfill) {
        return metadata.firings().open(saved, backfill, MOST_FIRINGS);
    }

    /** The watched table's versions, removed ones too. */
    List<TableVersion> watchedVersions() {
        String table = definition.when().newVersionOf();
        return table == null ? List.of() : metadata.tables().history(table);
    }

    /** Puts all times up to one, and all versions that there are, behind it. */
    void cover(Instant time) {
        metadata.schedules()
                .advance(
                        saved,
                        time,
                        Timetable.of(definition).after(time).map(Timetable.Due::at),
                        watchedVersions().stream()
                                .mapToInt(TableVersion::version)
                                .max()
                                .orElse(0));
    }

    /** Never before what is covered, so that a clock which has been set back repeats nothing. */
    Instant atLeastCovered(Instant now) {
        return now.isAfter(saved.covered()) ? now : saved.covered();
    }

    void pause() {
        metadata.schedules().setPaused(saved, true);
        cancelWaiting(false, "The schedule was paused.");
    }

    void cancelWaiting(boolean backfill, String why) {
        open(backfill).stream()
                .filter(firing -> firing.state() == Firing.State.WAITING)
                .forEach(firing -> metadata.firings().set(firing, Firing.State.CANCELLED, why));
    }
}
