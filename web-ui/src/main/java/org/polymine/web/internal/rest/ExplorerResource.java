package org.polymine.web.internal.rest;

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
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.service.explore.ColumnProfile;
import org.polymine.service.explore.Explorer;
import org.polymine.web.internal.Access;

/** Profiles, correlations, scatter plots and baskets of a table version. */
@Path("tables/{reference}/explore")
@Produces(MediaType.APPLICATION_JSON)
public final class ExplorerResource {
    private final Access access;
    private final String reference;

    public ExplorerResource(@Context ContainerRequestContext request, @PathParam("reference") String reference) {
        this.access = BearerFilter.access(request);
        this.reference = reference;
    }

    /**
     * Profiles columns.
     *
     * @param columns with none, all
     */
    @GET
    @Path("columns")
    public List<ColumnProfile> profiles(@QueryParam("column") List<String> columns, @BeanParam Paging paging) {
        List<String> names = columns.isEmpty()
                ? access.tables().schema(access.caller(), reference).fields().stream()
                        .map(Field::name)
                        .toList()
                : columns;
        return paging.cut(names).stream()
                .map(column -> access.explorer().profile(access.caller(), reference, column))
                .toList();
    }

    /**
     * Gives Pearson's correlations.
     *
     * @param columns with none, the first 30 that hold numbers
     */
    @GET
    @Path("correlations")
    public Explorer.Correlations correlations(@QueryParam("column") List<String> columns) {
        return access.explorer().correlations(access.caller(), reference, columns);
    }

    /** Gives up to 3,000 points of a scatter plot. */
    @GET
    @Path("scatter")
    public Explorer.Scatter scatter(
            @QueryParam("x") @DefaultValue("") String x,
            @QueryParam("y") @DefaultValue("") String y,
            @QueryParam("colour") @Nullable String colour) {
        return access.explorer().scatter(access.caller(), reference, x, y, colour);
    }

    /** Counts items and basket sizes. */
    @GET
    @Path("baskets")
    public Explorer.Baskets baskets(
            @QueryParam("transaction") @Nullable String transaction, @QueryParam("item") @Nullable String item) {
        return access.explorer().baskets(access.caller(), reference, transaction, item);
    }
}
