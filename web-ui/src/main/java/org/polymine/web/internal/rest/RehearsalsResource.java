package org.polymine.web.internal.rest;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.polymine.service.run.RehearsalReport;
import org.polymine.web.internal.Access;

/** Watches and cancels a rehearsal. */
@Path("rehearsals/{id}")
@Produces(MediaType.APPLICATION_JSON)
public final class RehearsalsResource {
    private final Access access;

    public RehearsalsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Gives a rehearsal as it stands. */
    @GET
    public RehearsalReport get(@PathParam("id") long id) {
        return access.rehearsals().get(access.caller(), id);
    }

    /** Cancels those of its runs that have not ended. */
    @POST
    @Path("cancel")
    public RehearsalReport cancel(@PathParam("id") long id) {
        access.rehearsals().cancel(access.caller(), id);
        return get(id);
    }
}
