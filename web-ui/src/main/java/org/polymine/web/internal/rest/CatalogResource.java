package org.polymine.web.internal.rest;

import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.util.List;
import org.polymine.service.catalog.CatalogEntry;
import org.polymine.service.catalog.Lineage;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Documents;
import org.polymine.web.internal.Download;

/** Search, lineage, descriptions, and the project's file. */
@Path("catalog")
@Produces(MediaType.APPLICATION_JSON)
public final class CatalogResource {
    private final Access access;

    public CatalogResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Finds the newest 30 objects of each kind whose name or description has all the words. */
    @GET
    public List<CatalogEntry> search(@QueryParam("words") @DefaultValue("") String words) {
        return access.catalog().search(access.caller(), words);
    }

    /**
     * Tells what went into an object, and what came of it.
     *
     * @param reference as a search gives it
     */
    @GET
    @Path("{kind}/lineage")
    public Lineage lineage(@PathParam("kind") String kind, @QueryParam("of") @DefaultValue("") String reference) {
        return access.catalog().lineage(access.caller(), new ObjectRef(ObjectKind.parse(kind), reference));
    }

    /**
     * Sets an object's description.
     *
     * @param reference as a search gives it
     * @param text the description
     */
    @PUT
    @Path("{kind}/description")
    public void describe(
            @PathParam("kind") String kind, @QueryParam("of") @DefaultValue("") String reference, InputStream text) {
        access.catalog()
                .describe(access.caller(), new ObjectRef(ObjectKind.parse(kind), reference), Documents.read(text));
    }

    /** Downloads the project's definitions as YAML. */
    @GET
    @Path("project")
    @Produces(MediaType.WILDCARD)
    public Response exportProject(@Context HttpServletResponse connection) {
        return Bodies.attachment(Download.ofProject(access), connection);
    }

    /**
     * Takes in all of such a file or none, and gives a sentence for each change.
     *
     * @param replace whether it may change definitions that are here already
     * @param body the YAML
     */
    @POST
    @Path("project")
    public List<String> importProject(@QueryParam("replace") @DefaultValue("false") boolean replace, InputStream body) {
        return access.catalog().importProject(access.caller(), Documents.read(body), replace);
    }
}
