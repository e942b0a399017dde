package org.polymine.web.internal.rest;

import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.web.internal.Access;

/** Lists, installs and removes plugins. */
@Path("plugins")
@Produces(MediaType.APPLICATION_JSON)
public final class PluginsResource {
    private final Access access;

    public PluginsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    @GET
    public List<PluginInfo> list() {
        return access.plugins().list(access.caller());
    }

    @GET
    @Path("{id}")
    public PluginInfo get(@PathParam("id") String id) {
        return access.plugins().get(access.caller(), id);
    }

    @POST
    public PluginInfo install(@QueryParam("file") @Nullable String file, InputStream jar) {
        return access.plugins().install(access.caller(), Arguments.fileName(file), jar);
    }

    @DELETE
    @Path("{id}")
    public void remove(@PathParam("id") String id) {
        access.plugins().remove(access.caller(), id);
    }
}
