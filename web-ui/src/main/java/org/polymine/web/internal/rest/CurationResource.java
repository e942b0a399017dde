package org.polymine.web.internal.rest;

import jakarta.ws.rs.DELETE;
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
import java.util.List;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.table.Curation;
import org.polymine.service.table.TableInfo;
import org.polymine.web.internal.Access;

/** A table's versions, roles and retention. */
@Path("tables/{reference}/upkeep")
@Produces(MediaType.APPLICATION_JSON)
public final class CurationResource {
    private final Access access;
    private final String reference;

    record Freed(int versions) {}

    public CurationResource(@Context ContainerRequestContext request, @PathParam("reference") String reference) {
        this.access = BearerFilter.access(request);
        this.reference = reference;
    }

    /** Gives a table's descriptions and its retention. */
    @GET
    public Curation.Upkeep get() {
        return access.curation().upkeep(access.caller(), reference);
    }

    /** Lists the tasks, subjects and runs that need a table. */
    @GET
    @Path("dependents")
    public List<ObjectRef> dependents() {
        return access.curation().dependents(access.caller(), reference);
    }

    /**
     * Sets default roles, as one more version.
     *
     * @param roles each as {@code COLUMN=ROLE}
     */
    @POST
    @Path("roles")
    public TableInfo setRoles(@QueryParam("role") List<String> roles) {
        return access.curation().setRoles(access.caller(), reference, Arguments.roles(roles));
    }

    /** Makes an old version's rows the newest. */
    @POST
    @Path("restore")
    public TableInfo restore() {
        return access.curation().restore(access.caller(), reference);
    }

    /** Has retention spare a version. */
    @PUT
    @Path("pin")
    public void pin() {
        access.curation().pin(access.caller(), reference, true);
    }

    /** Takes a version's pin away. */
    @DELETE
    @Path("pin")
    public void unpin() {
        access.curation().pin(access.caller(), reference, false);
    }

    /**
     * Sets how many versions stay, and tells how many went.
     *
     * @param keep a number, all or default
     */
    @PUT
    @Path("retention")
    public Freed keep(@QueryParam("keep") @DefaultValue("") String keep) {
        return new Freed(access.curation().keep(access.caller(), reference, Curation.parseKeep(keep)));
    }

    /**
     * Deletes a table whatever depends on it, and gives the runs whose results may hold its rows.
     *
     * @param results whether to delete those results too
     */
    @POST
    @Path("erase")
    public List<ObjectRef> erase(@QueryParam("results") @DefaultValue("false") boolean results) {
        return access.curation().erase(access.caller(), reference, results);
    }
}
