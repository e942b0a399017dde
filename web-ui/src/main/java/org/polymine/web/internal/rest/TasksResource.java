package org.polymine.web.internal.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import org.polymine.api.RefusedException;
import org.polymine.service.run.RunInfo;
import org.polymine.service.task.TaskInfo;
import org.polymine.web.internal.Access;

/** Saves, reads and starts tasks. */
@Path("tasks")
@Produces(MediaType.APPLICATION_JSON)
public final class TasksResource {
    private static final int MAX_DOCUMENT_BYTES = 4 << 20;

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
    public TaskInfo save(InputStream body) throws IOException {
        return access.tasks().save(access.caller(), document(body));
    }

    static String document(InputStream body) throws IOException {
        byte[] bytes = body.readNBytes(MAX_DOCUMENT_BYTES + 1);
        if (bytes.length > MAX_DOCUMENT_BYTES) {
            throw new RefusedException("The task document is larger than 4 MB.");
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException failure) {
            throw new RefusedException("The task document is not UTF-8. Save it in that encoding.", failure);
        }
    }

    @POST
    @Path("{name}/runs")
    public RunInfo run(@PathParam("name") String name) {
        return access.runs().submit(access.caller(), name);
    }
}
