package org.polymine.web.internal.rest;

import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.BeanParam;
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
import org.polymine.api.Table;
import org.polymine.service.comparison.Comparison;
import org.polymine.service.comparison.Difference;
import org.polymine.service.table.ExportFormat;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Download;

/** Compares two runs. */
@Path("runs/{before}/compare/{after}")
public final class ComparisonsResource {
    private final Access access;

    public ComparisonsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Tells what differs between two runs, going in and coming out. */
    @GET
    @Produces(MediaType.APPLICATION_JSON)
    public Comparison get(@PathParam("before") long before, @PathParam("after") long after) {
        return access.comparisons().compare(access.caller(), before, after);
    }

    /**
     * Downloads the rows of a part that differ in one way.
     *
     * @param kind gained, lost, changed or repredicted
     * @param format csv, raw-csv, json, xlsx, arff or parquet
     */
    @GET
    @Path("{step}/{part}/{kind}")
    public Response rows(
            @PathParam("before") long before,
            @PathParam("after") long after,
            @PathParam("step") String step,
            @PathParam("part") String part,
            @PathParam("kind") String kind,
            @QueryParam("format") @DefaultValue("csv") String format,
            @Context HttpServletResponse connection) {
        Difference which = new Difference(before, after, step, part, Difference.Kind.parse(kind));
        return Bodies.attachment(Download.ofDifference(access, which, ExportFormat.parse(format)), connection);
    }

    /**
     * Gives a page of the rows of a part that differ in one way.
     *
     * @param kind gained, lost, changed or repredicted
     */
    @GET
    @Path("{step}/{part}/{kind}/rows")
    @Produces(MediaType.APPLICATION_JSON)
    public Bodies.RowPage page(
            @PathParam("before") long before,
            @PathParam("after") long after,
            @PathParam("step") String step,
            @PathParam("part") String part,
            @PathParam("kind") String kind,
            @BeanParam Paging paging) {
        Difference which = new Difference(before, after, step, part, Difference.Kind.parse(kind));
        Table rows = access.comparisons().rows(access.caller(), which, paging.offset(), paging.limit());
        long total = get(before, after).steps().stream()
                .filter(output -> output.step().equals(step))
                .flatMap(output -> output.parts().stream())
                .filter(output -> output.name().equals(part))
                .mapToLong(output -> output.count(which.kind()))
                .sum();
        return paging.of(Bodies.RowPage.of(rows), total);
    }
}
