package org.polymine.web.internal.rest;

import io.swagger.v3.oas.annotations.Parameter;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.Map;
import org.polymine.service.cube.CubeQuery;

/** The parameters that choose a view of a cube. */
public final class CubeParameters {
    @PathParam("cube")
    @Parameter(description = "As SUBJECT.CUBE.")
    public String cube = "";

    @QueryParam("row")
    @Parameter(description = "A level, as DIMENSION.LEVEL.")
    public List<String> rows = List.of();

    @QueryParam("column")
    @Parameter(description = "A level, as DIMENSION.LEVEL.")
    public List<String> columns = List.of();

    @QueryParam("measure")
    @Parameter(description = "With none, all are given.")
    public List<String> measures = List.of();

    @QueryParam("where")
    @Parameter(description = "A member to keep, as LEVEL=MEMBER.")
    public List<String> where = List.of();

    CubeQuery query() {
        return CubeQuery.of(cube, Map.of("row", rows, "column", columns, "measure", measures, "where", where));
    }
}
