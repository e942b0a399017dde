package org.polymine.web.internal.rest;

import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.polymine.service.backup.HomeCheck;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Download;

/** Copies and checks the whole home, for administrators. */
@Path("home")
@Produces(MediaType.APPLICATION_JSON)
public final class BackupResource {
    private final Access access;

    public BackupResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /**
     * Downloads a backup of all projects. A fault part-way, such as a damaged file, drops the connection.
     *
     * @param skipDamaged whether to leave damaged files out
     */
    @GET
    @Path("backup")
    @Produces(MediaType.WILDCARD)
    public Response backup(@QueryParam("skip-damaged") boolean skipDamaged, @Context HttpServletResponse connection) {
        return Bodies.attachment(
                new Download(
                        "polymine-backup.zip",
                        "application/zip",
                        out -> access.polymine().backups().write(access.caller(), skipDamaged, out)),
                connection);
    }

    /** Reads every stored file, and lists those that are damaged or missing. */
    @GET
    @Path("check")
    public HomeCheck check() {
        return access.polymine().backups().check(access.caller());
    }
}
