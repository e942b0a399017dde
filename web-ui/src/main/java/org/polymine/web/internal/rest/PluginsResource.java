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
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.service.plugin.Plugins;
import org.polymine.service.run.RehearsalInfo;
import org.polymine.service.run.RehearsalReport;
import org.polymine.service.run.Rehearsals;
import org.polymine.web.internal.Access;

/** The life cycle of plugins. */
@Path("plugins")
@Produces(MediaType.APPLICATION_JSON)
public final class PluginsResource {
    private final Access access;

    public PluginsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    @GET
    public List<PluginInfo> list(@QueryParam("all") @DefaultValue("false") String all) {
        return Arguments.flag("all", all)
                ? access.plugins().versions(access.caller())
                : access.plugins().list(access.caller());
    }

    @GET
    @Path("{reference}")
    public PluginInfo get(@PathParam("reference") String reference) {
        return access.plugins().get(access.caller(), reference);
    }

    @GET
    @Path("{id}/tasks")
    public List<Plugins.Use> tasks(@PathParam("id") String id) {
        return access.plugins().uses(access.caller(), id);
    }

    @POST
    public PluginInfo install(
            @QueryParam("file") @Nullable String file,
            @QueryParam("promote") @DefaultValue("false") String promote,
            InputStream jar) {
        return access.plugins()
                .install(access.caller(), Arguments.fileName(file), jar, Arguments.flag("promote", promote));
    }

    @POST
    @Path("{reference}/promote")
    public PluginInfo promote(@PathParam("reference") String reference) {
        return access.plugins().promote(access.caller(), reference);
    }

    @POST
    @Path("{id}/rollback")
    public PluginInfo rollBack(@PathParam("id") String id) {
        return access.plugins().rollBack(access.caller(), id);
    }

    @POST
    @Path("{reference}/disable")
    public void disable(@PathParam("reference") String reference) {
        access.plugins().setEnabled(access.caller(), reference, false);
    }

    @POST
    @Path("{reference}/enable")
    public void enable(@PathParam("reference") String reference) {
        access.plugins().setEnabled(access.caller(), reference, true);
    }

    @DELETE
    @Path("{reference}")
    public void remove(@PathParam("reference") String reference) {
        access.plugins().remove(access.caller(), reference);
    }

    @POST
    @Path("{reference}/rehearsals")
    public RehearsalReport rehearse(
            @PathParam("reference") String reference,
            @QueryParam("tasks") @DefaultValue("" + Rehearsals.DEFAULT_TASKS) int tasks) {
        return access.rehearsals().start(access.caller(), reference, tasks);
    }

    @GET
    @Path("{id}/rehearsals")
    public List<RehearsalInfo> rehearsals(@PathParam("id") String id) {
        return access.rehearsals().list(access.caller(), id);
    }
}
