package org.polymine.web.internal.rest;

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
import org.jspecify.annotations.Nullable;
import org.polymine.service.run.RunDetails;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunQuery;
import org.polymine.web.internal.Access;

/** Watches, replays and cancels runs. */
@Path("runs")
@Produces(MediaType.APPLICATION_JSON)
public final class RunsResource {
    private final Access access;

    public RunsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    @GET
    public List<RunInfo> list(
            @QueryParam("task") @Nullable String task,
            @QueryParam("offset") int offset,
            @QueryParam("limit") @DefaultValue("100") int limit) {

        return access.runs().list(access.caller(), RunQuery.ofTask(task), offset, limit);
    }

    @GET
    @Path("{id}")
    public RunDetails get(@PathParam("id") long id) {
        return access.runs().get(access.caller(), id);
    }

    @GET
    @Path("{id}/log")
    @Produces(MediaType.WILDCARD)
    public Response log(@PathParam("id") long id) {
        return Response.ok(access.runs().log(access.caller(), id), "text/plain;charset=utf-8")
                .build();
    }

    @POST
    @Path("{id}/replay")
    public RunInfo replay(@PathParam("id") long id) {
        return access.runs().replay(access.caller(), id);
    }

    /** Answers with the run as it stands, which may not have stopped yet. */
    @POST
    @Path("{id}/cancel")
    public RunInfo cancel(@PathParam("id") long id) {
        access.runs().cancel(access.caller(), id);
        return get(id).run();
    }

    @DELETE
    @Path("{id}/results")
    public void deleteResults(@PathParam("id") long id) {
        access.runs().deleteResults(access.caller(), id);
    }
}
