package org.polymine.web.internal.rest;

import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.util.List;
import org.polymine.service.run.RunInfo;
import org.polymine.service.task.TaskInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Documents;

/** Saves, reads and starts tasks. */
@Path("tasks")
@Produces(MediaType.APPLICATION_JSON)
public final class TasksResource {

    private final Access access;

    public TasksResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    @GET
    public List<TaskInfo> list() {
        return access.tasks().list(access.caller());
    }

    @GET
    @Path("{name}")
    public TaskInfo get(@PathParam("name") String name) {
        return access.tasks().get(access.caller(), name);
    }

    @POST
    public TaskInfo save(InputStream body) {
        return access.tasks().save(access.caller(), Documents.read(body));
    }

    @DELETE
    @Path("{name}")
    public void delete(@PathParam("name") String name) {
        access.tasks().delete(access.caller(), name);
    }

    @POST
    @Path("{name}/runs")
    public RunInfo run(@PathParam("name") String name) {
        return access.runs().submit(access.caller(), name);
    }
}
