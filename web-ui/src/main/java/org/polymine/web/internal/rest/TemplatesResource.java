package org.polymine.web.internal.rest;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.polymine.api.RefusedException;
import org.polymine.service.task.Template;
import org.polymine.web.internal.Access;

/** Writes tasks for common jobs. */
@Path("templates")
@Produces(MediaType.APPLICATION_JSON)
public final class TemplatesResource {
    private final Access access;

    public TemplatesResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists the templates, with their questions. */
    @GET
    public List<Template> list() {
        return access.polymine().templates().list(access.caller());
    }

    /** Gives one template. */
    @GET
    @Path("{id}")
    public Template get(@PathParam("id") String id) {
        return access.polymine().templates().get(access.caller(), id);
    }

    /** Fills a template in, and gives the task's YAML without saving it. Each answer is QUESTION=VALUE. */
    @GET
    @Path("{id}/document")
    @Produces(TasksResource.YAML)
    public String fill(@PathParam("id") String id, @QueryParam("answer") List<String> pairs) {
        Map<String, List<String>> answers = new HashMap<>();
        for (String pair : pairs) {
            String[] sides = pair.split("=", 2);
            if (sides.length < 2) {
                throw new RefusedException("Give each answer as QUESTION=VALUE, not '" + pair + "'.");
            }
            answers.computeIfAbsent(sides[0], first -> new ArrayList<>()).add(sides[1]);
        }
        return access.polymine().templates().fill(access.caller(), id, answers);
    }
}
