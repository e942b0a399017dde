package org.polymine.web.internal.rest;

import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.util.List;
import org.polymine.service.cube.SubjectInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Documents;

/** Saves, reads and deletes subjects. */
@Path("subjects")
@Produces(MediaType.APPLICATION_JSON)
public final class SubjectsResource {
    private final Access access;

    public SubjectsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists the subjects. */
    @GET
    public List<SubjectInfo> list() {
        return access.cubes().subjects(access.caller());
    }

    /** Gives a subject with its document. */
    @GET
    @Path("{name}")
    public SubjectInfo get(@PathParam("name") String name) {
        return access.cubes().subject(access.caller(), name);
    }

    /**
     * Checks a subject, and stores it.
     *
     * @param sample whether to add the retail sample instead
     * @param replace whether it may take the place of one of that name
     * @param body the subject's YAML
     */
    @POST
    public SubjectInfo save(
            @QueryParam("sample") @DefaultValue("false") boolean sample,
            @QueryParam("replace") @DefaultValue("true") boolean replace,
            InputStream body) {
        if (sample) {
            return access.polymine().samples().installSubject(access.caller());
        }
        String document = Documents.read(body);
        return replace
                ? access.cubes().save(access.caller(), document)
                : access.cubes().create(access.caller(), document);
    }

    /** Deletes a subject with its cubes. Its tables stay. */
    @DELETE
    @Path("{name}")
    public void delete(@PathParam("name") String name) {
        access.cubes().delete(access.caller(), name);
    }
}
