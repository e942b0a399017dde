package org.polymine.web.internal.rest;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.polymine.web.internal.Access;

/** The dimensions that can group the items of a pattern miner. */
@Path("hierarchies")
@Produces(MediaType.APPLICATION_JSON)
public final class HierarchiesResource {
    private final Access access;

    public HierarchiesResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** A dimension, as {@code SUBJECT.DIMENSION}, with its table, its column of items and those of their groups. */
    record Hierarchy(String dimension, String table, String item, List<String> groups) {}

    /** Lists the dimensions that have two columns or more. */
    @GET
    public List<Hierarchy> list() {
        return access.cubes().hierarchies(access.caller()).entrySet().stream()
                .map(entry -> new Hierarchy(
                        entry.getKey(),
                        entry.getValue().table(),
                        entry.getValue().item(),
                        entry.getValue().groups()))
                .toList();
    }
}
