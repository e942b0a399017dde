package org.polymine.web.internal.rest;

import jakarta.ws.rs.DELETE;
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
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.alert.AlertRuleDefinition;
import org.polymine.service.alert.AlertRuleInfo;
import org.polymine.service.alert.AlertRules;
import org.polymine.web.internal.Access;

/** Keeps the rules that raise alerts. */
@Path("alert-rules")
@Produces(MediaType.APPLICATION_JSON)
public final class AlertRulesResource {
    private final Access access;

    public AlertRulesResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists the alert rules. */
    @GET
    public List<AlertRuleInfo> list(@QueryParam("task") @Nullable String task) {
        return access.alertRules().list(access.caller(), task);
    }

    /** Adds an alert rule. */
    @POST
    public AlertRuleInfo create(AlertRuleDefinition rule) {
        return access.alertRules().create(access.caller(), rule);
    }

    /** Describes an alert rule. */
    @GET
    @Path("{name}")
    public AlertRuleInfo get(@PathParam("name") String name) {
        return access.alertRules().get(access.caller(), name);
    }

    /** Adds an alert rule of this name, or sets all of it anew. */
    @PUT
    @Path("{name}")
    public AlertRuleInfo save(@PathParam("name") String name, AlertRuleDefinition rule) {
        return access.alertRules().save(access.caller(), rule.named(name));
    }

    /** Deletes an alert rule. Its alerts stay. */
    @DELETE
    @Path("{name}")
    public void delete(@PathParam("name") String name) {
        access.alertRules().delete(access.caller(), name);
    }

    /** Pauses an alert rule, and closes its open alert. */
    @POST
    @Path("{name}/pause")
    public AlertRuleInfo pause(@PathParam("name") String name) {
        return access.alertRules().setPaused(access.caller(), name, true);
    }

    /** Lets a paused alert rule watch again. */
    @POST
    @Path("{name}/resume")
    public AlertRuleInfo resume(@PathParam("name") String name) {
        return access.alertRules().setPaused(access.caller(), name, false);
    }

    /** Lists the steps of a task that a rule can watch, with the figures and parts of its last successful run. */
    @GET
    @Path("tasks/{task}/steps")
    public List<AlertRules.Watchable> watchable(@PathParam("task") String task) {
        return access.alertRules().watchable(access.caller(), task);
    }
}
