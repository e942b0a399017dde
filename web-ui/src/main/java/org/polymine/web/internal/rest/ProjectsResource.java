package org.polymine.web.internal.rest;

import static java.util.Objects.requireNonNullElse;

import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.project.ProjectInfo;
import org.polymine.web.internal.Access;

/** Projects. Every other path applies to the project {@code default}, or stands under {@code projects/NAME/}. */
@Path("projects")
@Produces(MediaType.APPLICATION_JSON)
public final class ProjectsResource {
    private final Access access;

    public ProjectsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists the projects in which the caller has a role. */
    @GET
    public List<ProjectInfo> list() {
        return access.projects().list(access.caller());
    }

    record NewProject(String name, @Nullable String description) {}

    /** Makes a project. */
    @POST
    public ProjectInfo create(NewProject project) {
        return access.projects().create(access.caller(), project.name(), requireNonNullElse(project.description(), ""));
    }

    /** Reads a project, with its quota and the caller's role. */
    @GET
    @Path("{name}")
    public ProjectInfo get(@PathParam("name") String name) {
        return access.projects().get(access.caller().in(name));
    }

    record ProjectChange(String description) {}

    /** Sets a project's description. */
    @PUT
    @Path("{name}")
    public ProjectInfo describe(@PathParam("name") String name, ProjectChange change) {
        return access.projects().describe(access.caller().in(name), change.description());
    }

    /** Deletes an empty project. */
    @DELETE
    @Path("{name}")
    public void delete(@PathParam("name") String name) {
        access.projects().delete(access.caller().in(name));
    }
}
