package org.polymine.web.internal.rest;

import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.audit.AuditEvent;
import org.polymine.service.audit.AuditQuery;
import org.polymine.service.table.ExportFormat;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Download;

/** The audit log, for administrators. */
@Path("audit")
@Produces(MediaType.APPLICATION_JSON)
public final class AuditResource {
    private final Access access;

    public AuditResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /**
     * Finds events, newest first.
     *
     * @param action a whole action, such as table.export, or the part before its dot
     * @param words each must be in the origin, the target or the detail
     * @param from a day in UTC, or a time
     * @param until the first day or time that is too late
     */
    @GET
    public List<AuditEvent> search(
            @QueryParam("user") @Nullable String user,
            @QueryParam("project") @Nullable String project,
            @QueryParam("action") @Nullable String action,
            @QueryParam("outcome") AuditEvent.@Nullable Outcome outcome,
            @QueryParam("words") @DefaultValue("") String words,
            @QueryParam("from") @Nullable String from,
            @QueryParam("until") @Nullable String until,
            @BeanParam Paging paging) {
        AuditQuery query = new AuditQuery(
                user,
                project,
                action,
                outcome,
                words,
                RunRequests.time("from", from),
                RunRequests.time("until", until));
        return paging.of(
                access.audit().search(access.caller(), query, paging.offset(), paging.limit()),
                access.audit().count(access.caller(), query));
    }

    /** Downloads all the events that a search with the same parameters finds. */
    @GET
    @Path("export")
    @Produces(MediaType.WILDCARD)
    public Response export(
            @QueryParam("user") @Nullable String user,
            @QueryParam("project") @Nullable String project,
            @QueryParam("action") @Nullable String action,
            @QueryParam("outcome") AuditEvent.@Nullable Outcome outcome,
            @QueryParam("words") @DefaultValue("") String words,
            @QueryParam("from") @Nullable String from,
            @QueryParam("until") @Nullable String until,
            @QueryParam("format") @DefaultValue("csv") String format,
            @Context HttpServletResponse connection) {
        return Bodies.attachment(
                Download.ofAudit(
                        access,
                        new AuditQuery(
                                user,
                                project,
                                action,
                                outcome,
                                words,
                                RunRequests.time("from", from),
                                RunRequests.time("until", until)),
                        ExportFormat.parse(format)),
                connection);
    }
}
