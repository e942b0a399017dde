package org.polymine.web.internal.rest;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.polymine.service.run.Priority;
import org.polymine.service.run.RunDetails;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunQuery;
import org.polymine.service.run.RunState;
import org.polymine.web.internal.Access;

/** Watches, replays and cancels runs. */
@Path("runs")
@Produces(MediaType.APPLICATION_JSON)
public final class RunsResource {
    private final Access access;

    public RunsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists runs, newest first. */
    @GET
    public List<RunInfo> list(
            @QueryParam("task") @Nullable String task,
            @QueryParam("state") List<RunState> states,
            @QueryParam("owner") @Nullable String owner,
            @QueryParam("schedule") @Nullable String schedule,
            @QueryParam("from") @Nullable String from,
            @QueryParam("until") @Nullable String until,
            @BeanParam Paging paging) {

        RunQuery query = new RunQuery(
                task,
                Set.copyOf(states),
                owner,
                schedule,
                RunRequests.time("from", from),
                RunRequests.time("until", until));
        return paging.of(
                access.runs().list(access.caller(), query, paging.offset(), paging.limit()),
                access.runs().count(access.caller(), query));
    }

    /** Reads a run, with its steps and all that went into it. */
    @GET
    @Path("{id}")
    public RunDetails get(@PathParam("id") long id) {
        return access.runs().get(access.caller(), id);
    }

    /** Reads the last megabyte of a run's log. */
    @GET
    @Path("{id}/log")
    @Produces(MediaType.WILDCARD)
    public Response log(@PathParam("id") long id) {
        return Response.ok(access.runs().log(access.caller(), id), "text/plain;charset=utf-8")
                .build();
    }

    /** Queues a run again as it was recorded, to publish nothing. */
    @POST
    @Path("{id}/replay")
    public RunInfo replay(@PathParam("id") long id) {
        return access.runs().replay(access.caller(), id);
    }

    /** Queues the task of a failed or cancelled run again, reusing what it had finished. */
    @POST
    @Path("{id}/retry")
    public RunInfo retry(@PathParam("id") long id) {
        return access.runs().retry(access.caller(), id);
    }

    /** Changes a queued run's priority to low, normal or high. */
    @POST
    @Path("{id}/priority")
    public RunInfo prioritize(
            @PathParam("id") long id, @QueryParam("priority") @DefaultValue("normal") Priority priority) {
        return access.runs().prioritize(access.caller(), id, priority);
    }

    /** Asks a run to stop. Answers with the run as it stands, which may not have stopped yet. */
    @POST
    @Path("{id}/cancel")
    public RunInfo cancel(@PathParam("id") long id) {
        access.runs().cancel(access.caller(), id);
        return get(id).run();
    }

    /** Deletes the results and the log of a run and of its replays. */
    @DELETE
    @Path("{id}/results")
    public void deleteResults(@PathParam("id") long id) {
        access.runs().deleteResults(access.caller(), id);
    }
}
