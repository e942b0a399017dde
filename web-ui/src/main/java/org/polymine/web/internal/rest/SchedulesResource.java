package org.polymine.web.internal.rest;

import static java.util.Objects.requireNonNullElse;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.service.run.Priority;
import org.polymine.service.schedule.BackfillPlan;
import org.polymine.service.schedule.FiringInfo;
import org.polymine.service.schedule.Occurrence;
import org.polymine.service.schedule.ScheduleDefinition;
import org.polymine.service.schedule.ScheduleInfo;
import org.polymine.web.internal.Access;

/** Keeps schedules, and backfills them. */
@Path("schedules")
@Produces(MediaType.APPLICATION_JSON)
public final class SchedulesResource {
    private final Access access;

    public SchedulesResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists the schedules, each with its next five times. */
    @GET
    public List<ScheduleInfo> list(@QueryParam("task") @Nullable String task) {
        return access.schedules().list(access.caller(), task);
    }

    /** Adds a schedule. Its name is that of its task, unless it has one. */
    @POST
    public ScheduleInfo create(ScheduleDefinition schedule) {
        return access.schedules().create(access.caller(), schedule);
    }

    /** Describes a schedule. */
    @GET
    @Path("{name}")
    public ScheduleInfo get(@PathParam("name") String name) {
        return access.schedules().get(access.caller(), name);
    }

    /** Adds a schedule of this name, or sets all of it anew. */
    @PUT
    @Path("{name}")
    public ScheduleInfo save(@PathParam("name") String name, ScheduleDefinition schedule) {
        return access.schedules().save(access.caller(), schedule.named(name));
    }

    /** Gives the next five times that a schedule would have, and saves nothing. */
    @POST
    @Path("{name}/preview")
    public List<Occurrence> preview(@PathParam("name") String name, ScheduleDefinition schedule) {
        return access.schedules().preview(access.caller(), schedule.named(name));
    }

    /** Deletes a schedule and its history. Its runs stay. */
    @DELETE
    @Path("{name}")
    public void delete(@PathParam("name") String name) {
        access.schedules().delete(access.caller(), name);
    }

    /** Pauses a schedule. What falls due meanwhile is never run. */
    @POST
    @Path("{name}/pause")
    public ScheduleInfo pause(@PathParam("name") String name) {
        return access.schedules().setPaused(access.caller(), name, true);
    }

    /** Lets a paused schedule go on from now. */
    @POST
    @Path("{name}/resume")
    public ScheduleInfo resume(@PathParam("name") String name) {
        return access.schedules().setPaused(access.caller(), name, false);
    }

    /** Makes a schedule due now, once. */
    @POST
    @Path("{name}/fire")
    public ScheduleInfo fire(@PathParam("name") String name) {
        return access.schedules().fire(access.caller(), name);
    }

    /** Lists the occasions on which a schedule was due, newest first. */
    @GET
    @Path("{name}/history")
    public List<FiringInfo> history(@PathParam("name") String name, @BeanParam Paging paging) {
        return paging.of(
                access.schedules().history(access.caller(), name, paging.offset(), paging.limit()),
                access.schedules().countHistory(access.caller(), name));
    }

    /**
     * Gives the runs that a backfill would make, and starts none.
     *
     * @param from the first day, such as 2026-01-31
     * @param to the last day
     */
    @GET
    @Path("{name}/backfill")
    public BackfillPlan previewBackfill(
            @PathParam("name") String name,
            @QueryParam("from") @Nullable String from,
            @QueryParam("to") @Nullable String to) {
        return access.schedules().previewBackfill(access.caller(), name, day("from", from), day("to", to));
    }

    /**
     * Runs the task for the past days on which the schedule was due, in order.
     *
     * @param from the first day, such as 2026-01-31
     * @param to the last day
     * @param force whether to go on where the preview has warnings
     */
    @POST
    @Path("{name}/backfill")
    public BackfillPlan backfill(
            @PathParam("name") String name,
            @QueryParam("from") @Nullable String from,
            @QueryParam("to") @Nullable String to,
            @QueryParam("priority") @DefaultValue("low") Priority priority,
            @QueryParam("force") boolean force) {
        return access.schedules().backfill(access.caller(), name, day("from", from), day("to", to), priority, force);
    }

    /** Drops what a backfill has not yet queued. */
    @DELETE
    @Path("{name}/backfill")
    public void stopBackfill(@PathParam("name") String name) {
        access.schedules().stopBackfill(access.caller(), name);
    }

    private static LocalDate day(String parameter, @Nullable String text) {
        try {
            return LocalDate.parse(requireNonNullElse(text, ""));
        } catch (DateTimeParseException wrong) {
            throw new RefusedException("Give '" + parameter + "' as a day, such as 2026-01-31.", wrong);
        }
    }
}
