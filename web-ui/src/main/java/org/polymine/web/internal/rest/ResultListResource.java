package org.polymine.web.internal.rest;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.polymine.service.result.ResultInfo;
import org.polymine.web.internal.Access;

/** The results of all runs. */
@Path("results")
@Produces(MediaType.APPLICATION_JSON)
public final class ResultListResource {
    private final Access access;

    public ResultListResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists the results of real runs, newest first. */
    @GET
    public List<ResultInfo> list(@BeanParam Paging paging) {
        return paging.of(
                access.results().list(access.caller(), paging.offset(), paging.limit()),
                access.results().count(access.caller()));
    }
}
