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

    @GET
    public List<SubjectInfo> list() {
        return access.cubes().subjects(access.caller());
    }

    @GET
    @Path("{name}")
    public SubjectInfo get(@PathParam("name") String name) {
        return access.cubes().subject(access.caller(), name);
    }

    @POST
    public SubjectInfo save(@QueryParam("sample") @DefaultValue("false") String sample, InputStream body) {
        return Arguments.flag("sample", sample)
                ? access.polymine().samples().installSubject(access.caller())
                : access.cubes().save(access.caller(), Documents.read(body));
    }

    @DELETE
    @Path("{name}")
    public void delete(@PathParam("name") String name) {
        access.cubes().delete(access.caller(), name);
    }
}
