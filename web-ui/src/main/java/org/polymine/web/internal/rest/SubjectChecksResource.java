package org.polymine.web.internal.rest;

import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.util.List;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Documents;

/** Checks a subject's document without saving it. */
@Path("subject-checks")
@Produces(MediaType.APPLICATION_JSON)
public final class SubjectChecksResource {
    private final Access access;

    public SubjectChecksResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /**
     * Gives a sentence for each thing that is wrong with a subject, against its tables too.
     *
     * @param body the subject's YAML
     */
    @POST
    public List<String> check(InputStream body) {
        return access.cubes().check(access.caller(), Documents.read(body));
    }
}
