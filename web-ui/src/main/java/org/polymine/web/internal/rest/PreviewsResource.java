package org.polymine.web.internal.rest;

import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.util.List;
import org.polymine.service.task.Mistakes;
import org.polymine.service.task.StepPreview;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Documents;

/** Shows what a step of an unsaved document gives. */
@Path("previews")
@Produces(MediaType.APPLICATION_JSON)
public final class PreviewsResource {
    private final Access access;

    record Answer(Bodies.RowPage head, long rows, List<String> notes) {}

    public PreviewsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /**
     * Gives the columns of one step of a document.
     *
     * @param body the task's YAML, in UTF-8
     */
    @POST
    @Path("columns")
    public List<Bodies.ColumnInfo> columns(@QueryParam("step") @DefaultValue("") String step, InputStream body) {
        return Bodies.ColumnInfo.of(access.tasks().columns(access.caller(), Documents.read(body), step));
    }

    /**
     * Checks a document without saving it, and gives its mistakes step by step.
     *
     * @param body the task's YAML, in UTF-8
     */
    @POST
    @Path("mistakes")
    public Mistakes mistakes(InputStream body) {
        return access.tasks().review(access.caller(), Documents.read(body));
    }

    /**
     * Computes one step of a document, and gives its first rows.
     *
     * @param body the task's YAML, in UTF-8
     */
    @POST
    public Answer preview(@QueryParam("step") @DefaultValue("") String step, InputStream body) {
        StepPreview preview = access.tasks().preview(access.caller(), Documents.read(body), step);
        return new Answer(Bodies.RowPage.of(preview.head()), preview.rows(), preview.notes());
    }
}
