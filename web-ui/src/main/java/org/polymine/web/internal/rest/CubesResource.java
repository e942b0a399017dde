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
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.cube.ChangeMemo;
import org.polymine.service.cube.ChangeQuery;
import org.polymine.service.cube.CrossTable;
import org.polymine.service.cube.CubeInfo;
import org.polymine.service.cube.SubjectInfo;
import org.polymine.service.table.ExportFormat;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Download;

/** Asks cubes for cross-tables, members and facts.  */
@Path("cubes")
@Produces(MediaType.APPLICATION_JSON)
public final class CubesResource {
    private final Access access;

    public CubesResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists the cubes. */
    @GET
    public List<SubjectInfo.CubeOutline> list() {
        return access.cubes().subjects(access.caller()).stream()
                .flatMap(subject -> subject.cubes().stream())
                .toList();
    }

    /** Gives a cube's dimensions, levels and measures. */
    @GET
    @Path("{cube}")
    public CubeInfo get(@PathParam("cube") String cube) {
        return access.cubes().get(access.caller(), cube);
    }

    /** Gives a cross-table. */
    @GET
    @Path("{cube}/cells")
    public CrossTable cells(@BeanParam CubeParameters view) {
        return access.cubes().query(access.caller(), view.query());
    }

    /**
     * Downloads a cross-table.
     *
     * @param format csv, raw-csv, json, xlsx, arff or parquet
     */
    @GET
    @Path("{cube}/cells/export")
    @Produces(MediaType.WILDCARD)
    public Response export(
            @BeanParam CubeParameters view,
            @QueryParam("format") @DefaultValue("csv") String format,
            @QueryParam("totals") @DefaultValue("false") boolean totals,
            @Context HttpServletResponse connection) {
        return Bodies.attachment(
                Download.ofCells(access, view.query(), totals, ExportFormat.parse(format)), connection);
    }

    /**
     * Lists the members of a level that have facts in the slice.
     *
     * @param level as {@code DIMENSION.LEVEL}
     * @param text what their names must hold
     */
    @GET
    @Path("{cube}/members")
    public List<String> members(
            @BeanParam CubeParameters view,
            @QueryParam("level") @DefaultValue("") String level,
            @QueryParam("contains") @DefaultValue("") String text,
            @BeanParam Paging paging) {
        return paging.of(
                access.cubes().members(access.caller(), view.query(), level, text, paging.offset(), paging.limit()),
                access.cubes().countMembers(access.caller(), view.query(), level, text));
    }

    /**
     * Explains how one measure of a slice changed between two periods, as a memo whose figures name their cells.
     *
     * @param level whose members are compared; by default a level of dates
     * @param before by default the member before the later one
     * @param after by default the slice's own period, or else the one after the earlier, or the last
     */
    @GET
    @Path("{cube}/change")
    public ChangeMemo explain(
            @BeanParam CubeParameters view,
            @QueryParam("level") @Nullable String level,
            @QueryParam("before") @Nullable String before,
            @QueryParam("after") @Nullable String after) {
        return access.cubes().explain(access.caller(), new ChangeQuery(view.query(), level, before, after));
    }

    /** Gives a page of the slice's facts. */
    @GET
    @Path("{cube}/facts/rows")
    public Bodies.RowPage facts(@BeanParam CubeParameters view, @BeanParam Paging paging) {
        return paging.of(
                Bodies.RowPage.of(access.cubes().facts(access.caller(), view.query(), paging.offset(), paging.limit())),
                access.cubes().countFacts(access.caller(), view.query()));
    }

    /**
     * Downloads the slice's facts.
     *
     * @param format csv, raw-csv, json, xlsx, arff or parquet
     */
    @GET
    @Path("{cube}/facts/export")
    @Produces(MediaType.WILDCARD)
    public Response exportFacts(
            @BeanParam CubeParameters view,
            @QueryParam("format") @DefaultValue("csv") String format,
            @Context HttpServletResponse connection) {
        return Bodies.attachment(Download.ofFacts(access, view.query(), ExportFormat.parse(format)), connection);
    }
}
