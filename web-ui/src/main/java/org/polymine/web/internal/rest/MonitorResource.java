package org.polymine.web.internal.rest;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.polymine.service.status.Monitor;
import org.polymine.service.status.Status;
import org.polymine.web.internal.Access;

/** How the server is doing. */
@Path("status")
@Produces(MediaType.APPLICATION_JSON)
public final class MonitorResource {
    private final Access access;

    public MonitorResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Tells of the bundles, the workers, the queue and the disk. */
    @GET
    public Status status() {
        return access.polymine().monitor().status(access.caller());
    }

    /** Gives metrics in Prometheus's text format. Any account's token will do. */
    @GET
    @Path("metrics")
    @Produces(MediaType.WILDCARD)
    public Response metrics() {
        return Response.ok(access.polymine().monitor().metrics(access.caller()), Monitor.METRICS_TYPE)
                .build();
    }
}
