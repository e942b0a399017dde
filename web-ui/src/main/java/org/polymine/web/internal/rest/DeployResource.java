package org.polymine.web.internal.rest;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.polymine.service.plugin.Plugins;
import org.polymine.web.internal.Access;

/** What became of the jars in the deploy folder. */
@Path("deploy")
@Produces(MediaType.APPLICATION_JSON)
public final class DeployResource {
    private final Access access;

    public DeployResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists the jars that were refused, with the reasons. */
    @GET
    @Path("rejections")
    public List<Plugins.Rejection> rejections() {
        return access.plugins().rejections(access.caller());
    }
}
