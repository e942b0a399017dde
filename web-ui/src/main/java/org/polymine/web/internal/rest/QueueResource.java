package org.polymine.web.internal.rest;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunQuery;
import org.polymine.service.run.RunState;
import org.polymine.web.internal.Access;

/** Shows who is waiting. */
@Path("queue")
@Produces(MediaType.APPLICATION_JSON)
public final class QueueResource {
    private final Access access;

    public QueueResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists the queued runs, in the order in which they would start. */
    @GET
    public List<RunInfo> list(@BeanParam Paging paging) {
        return paging.of(
                access.runs().queue(access.caller(), paging.offset(), paging.limit()),
                access.runs().count(access.caller(), RunQuery.inStates(RunState.QUEUED)));
    }
}
