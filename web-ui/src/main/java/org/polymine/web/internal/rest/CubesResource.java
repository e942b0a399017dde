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
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.polymine.service.cube.CrossTable;
import org.polymine.service.cube.CubeInfo;
import org.polymine.service.cube.CubeQuery;
import org.polymine.service.cube.SubjectInfo;
import org.polymine.service.table.ExportFormat;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Download;

/** Asks cubes for cross-tables, members and facts. The parameters row, column, measure and where may repeat. */
@Path("cubes")
@Produces(MediaType.APPLICATION_JSON)
public final class CubesResource {
    private final Access access;
    private final UriInfo address;

    public CubesResource(@Context ContainerRequestContext request) {
        this.access = BearerFilter.access(request);
        this.address = request.getUriInfo();
    }

    @GET
    public List<SubjectInfo.CubeOutline> list() {
        return access.cubes().subjects(access.caller()).stream()
                .flatMap(subject -> subject.cubes().stream())
                .toList();
    }

    @GET
    @Path("{cube}")
    public CubeInfo get(@PathParam("cube") String cube) {
        return access.cubes().get(access.caller(), cube);
    }

    @GET
    @Path("{cube}/cells")
    public CrossTable cells(@PathParam("cube") String cube) {
        return access.cubes().query(access.caller(), query(cube));
    }

    @GET
    @Path("{cube}/cells/export")
    @Produces(MediaType.WILDCARD)
    public Response export(
            @PathParam("cube") String cube,
            @QueryParam("format") @DefaultValue("csv") String format,
            @QueryParam("totals") @DefaultValue("false") String totals,
            @Context HttpServletResponse connection) {
        return Bodies.attachment(
                Download.ofCells(access, query(cube), Arguments.flag("totals", totals), ExportFormat.parse(format)),
                connection);
    }

    @GET
    @Path("{cube}/members")
    public List<String> members(
            @PathParam("cube") String cube,
            @QueryParam("level") @DefaultValue("") String level,
            @QueryParam("contains") @DefaultValue("") String text,
            @QueryParam("limit") @DefaultValue("100") int limit) {
        return access.cubes().members(access.caller(), query(cube), level, text, limit);
    }

    @GET
    @Path("{cube}/facts/rows")
    public Bodies.RowPage facts(
            @PathParam("cube") String cube,
            @QueryParam("offset") long offset,
            @QueryParam("limit") @DefaultValue("100") int limit) {
        return Bodies.RowPage.of(access.cubes().facts(access.caller(), query(cube), offset, limit));
    }

    @GET
    @Path("{cube}/facts/export")
    @Produces(MediaType.WILDCARD)
    public Response exportFacts(
            @PathParam("cube") String cube,
            @QueryParam("format") @DefaultValue("csv") String format,
            @Context HttpServletResponse connection) {
        return Bodies.attachment(Download.ofFacts(access, query(cube), ExportFormat.parse(format)), connection);
    }

    private CubeQuery query(String cube) {
        return CubeQuery.of(cube, address.getQueryParameters());
    }
}
