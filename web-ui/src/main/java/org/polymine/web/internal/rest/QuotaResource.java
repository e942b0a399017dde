package org.polymine.web.internal.rest;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.polymine.service.project.ProjectInfo;
import org.polymine.service.project.Quota;
import org.polymine.service.project.Usage;
import org.polymine.web.internal.Access;

/** What the project may use. */
@Path("quota")
@Produces(MediaType.APPLICATION_JSON)
public final class QuotaResource {
    private final Access access;

    public QuotaResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Sets all the limits. One that is left out is lifted. */
    @PUT
    public ProjectInfo set(Quota quota) {
        return access.projects().setQuota(access.caller(), quota);
    }

    /** Tells what the project uses now. */
    @GET
    @Path("usage")
    public Usage usage() {
        return access.projects().usage(access.caller());
    }
}
