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

/** The life cycle of plugins. A reference is {@code ID}, {@code ID@VERSION} or {@code ID@HASH}. */
@Path("plugins")
@Produces(MediaType.APPLICATION_JSON)
public final class PluginsResource {
    private final Access access;

    public PluginsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /**
     * Lists each plugin's default version, where that is enabled.
     *
     * @param all whether to list every installed version instead
     */
    @GET
    public List<PluginInfo> list(@QueryParam("all") @DefaultValue("false") boolean all) {
        return all
                ? access.plugins().versions(access.caller())
                : access.plugins().list(access.caller());
    }

    /** Gives one version, with its parameters. */
    @GET
    @Path("{reference}")
    public PluginInfo get(@PathParam("reference") String reference) {
        return access.plugins().get(access.caller(), reference);
    }

    /** Lists the tasks that use a plugin. */
    @GET
    @Path("{id}/tasks")
    public List<Plugins.Use> tasks(@PathParam("id") String id) {
        return access.plugins().uses(access.caller(), id);
    }

    /**
     * Installs a plugin.
     *
     * @param file the file's name
     * @param promote whether a new version is the default at once
     * @param jar the plugin
     */
    @POST
    public PluginInfo install(
            @QueryParam("file") @Nullable String file,
            @QueryParam("promote") @DefaultValue("false") boolean promote,
            InputStream jar) {
        return access.plugins().install(access.caller(), Arguments.fileName(file), jar, promote);
    }

    /** Makes a version the default. */
    @POST
    @Path("{reference}/promote")
    public PluginInfo promote(@PathParam("reference") String reference) {
        return access.plugins().promote(access.caller(), reference);
    }

    /** Goes back to the default before. */
    @POST
    @Path("{id}/rollback")
    public PluginInfo rollBack(@PathParam("id") String id) {
        return access.plugins().rollBack(access.caller(), id);
    }

    /** Lets no new run use a version or, given a bare id, the plugin. */
    @POST
    @Path("{reference}/disable")
    public void disable(@PathParam("reference") String reference) {
        access.plugins().setEnabled(access.caller(), reference, false);
    }

    /** Undoes a disable. */
    @POST
    @Path("{reference}/enable")
    public void enable(@PathParam("reference") String reference) {
        access.plugins().setEnabled(access.caller(), reference, true);
    }

    /** Takes a version or, given a bare id, the plugin away from tasks. */
    @DELETE
    @Path("{reference}")
    public void remove(@PathParam("reference") String reference) {
        access.plugins().remove(access.caller(), reference);
    }

    /**
     * Repeats recent runs on a version, and publishes nothing.
     *
     * @param tasks the most to repeat
     */
    @POST
    @Path("{reference}/rehearsals")
    public RehearsalReport rehearse(
            @PathParam("reference") String reference,
            @QueryParam("tasks") @DefaultValue("" + Rehearsals.DEFAULT_TASKS) int tasks) {
        return access.rehearsals().start(access.caller(), reference, tasks);
    }

    /** Lists a plugin's last ten rehearsals, given its bare id. */
    @GET
    @Path("{reference}/rehearsals")
    public List<RehearsalInfo> rehearsals(@PathParam("reference") String id) {
        return access.rehearsals().list(access.caller(), id);
    }
}
