package org.polymine.web.internal.rest;

import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.polymine.service.result.ModelFormat;
import org.polymine.service.result.ResultId;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Download;
import org.polymine.web.internal.report.ResultReport;

/** Reads the result of one step of a run. */
@Path("runs/{id}/results/{step}")
public final class ResultsResource {
    private final Access access;

    public ResultsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Reads a result's figures, warnings and parts. */
    @GET
    @Produces(MediaType.APPLICATION_JSON)
    public Bodies.ResultOutline get(@PathParam("id") long run, @PathParam("step") String step) {
        return Bodies.ResultOutline.of(access.results().get(access.caller(), new ResultId(run, step)));
    }

    /** Downloads the result as the file that the command line shows and applies. */
    @GET
    @Path("file")
    public Response file(
            @PathParam("id") long run, @PathParam("step") String step, @Context HttpServletResponse connection) {
        return Bodies.attachment(Download.ofResult(access, new ResultId(run, step)), connection);
    }

    /** Downloads the result as one self-contained HTML page. */
    @GET
    @Path("report")
    public Response report(
            @PathParam("id") long run, @PathParam("step") String step, @Context HttpServletResponse connection) {
        return Bodies.attachment(ResultReport.download(access, new ResultId(run, step)), connection);
    }

    /** Downloads the result's model as pmml or sql. */
    @GET
    @Path("export")
    public Response export(
            @PathParam("id") long run,
            @PathParam("step") String step,
            @QueryParam("as") @DefaultValue("pmml") String format,
            @Context HttpServletResponse connection) {
        return Bodies.attachment(
                Download.ofModel(access, new ResultId(run, step), ModelFormat.parse(format)), connection);
    }
}
