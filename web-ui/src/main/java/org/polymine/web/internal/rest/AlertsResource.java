package org.polymine.web.internal.rest;

import static java.util.Objects.requireNonNullElse;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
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
import org.polymine.service.alert.AlertInfo;
import org.polymine.service.alert.AlertSettings;
import org.polymine.service.alert.Alerts;
import org.polymine.web.internal.Access;

/** The inbox, and the settings for sending alerts further. */
@Path("alerts")
@Produces(MediaType.APPLICATION_JSON)
public final class AlertsResource {
    private final Access access;

    record Marked(int read) {}

    /** A password that is left out stays as it is. */
    record SettingsBody(
            AlertSettings.@Nullable MailServer mail,
            @Nullable String password,
            @Nullable List<String> allowedWebhooks,
            @Nullable String consoleUrl) {}

    record Trial(String target) {}

    public AlertsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists alerts, newest first. */
    @GET
    public List<AlertInfo> list(
            @QueryParam("show") @DefaultValue("all") Alerts.Filter filter, @BeanParam Paging paging) {
        return paging.of(
                access.alerts().list(access.caller(), filter, paging.offset(), paging.limit()),
                access.alerts().count(access.caller(), filter));
    }

    /** Describes an alert, with its deliveries. */
    @GET
    @Path("{id}")
    public AlertInfo get(@PathParam("id") long id) {
        return access.alerts().get(access.caller(), id);
    }

    /** Marks an alert as read. */
    @POST
    @Path("{id}/read")
    public AlertInfo markRead(@PathParam("id") long id) {
        return access.alerts().markRead(access.caller(), id);
    }

    /** Marks all alerts as read. */
    @POST
    @Path("read")
    public Marked markAllRead() {
        return new Marked(access.alerts().markAllRead(access.caller()));
    }

    /** Records that the caller has taken an alert on. */
    @POST
    @Path("{id}/acknowledge")
    public AlertInfo acknowledge(@PathParam("id") long id) {
        return access.alerts().acknowledge(access.caller(), id);
    }

    /** Tries again, now, each of an alert's deliveries that has not been sent. */
    @POST
    @Path("{id}/resend")
    public AlertInfo resend(@PathParam("id") long id) {
        return access.alerts().resend(access.caller(), id);
    }

    /** Gives the mail server, without its password, and the webhooks that are allowed. */
    @GET
    @Path("settings")
    public AlertSettings settings() {
        return access.alerts().settings(access.caller());
    }

    /** Sets all of the settings anew, for an administrator. */
    @PUT
    @Path("settings")
    public AlertSettings configure(SettingsBody body) {
        return access.alerts()
                .configure(
                        access.caller(),
                        new AlertSettings(
                                body.mail(),
                                requireNonNullElse(body.allowedWebhooks(), List.of()),
                                requireNonNullElse(body.consoleUrl(), "")),
                        body.password());
    }

    /** Sends a trial message to an e-mail address or a webhook, for an administrator. */
    @POST
    @Path("trial")
    public void sendTrial(Trial trial) {
        access.alerts().sendTrial(access.caller(), trial.target());
    }
}
