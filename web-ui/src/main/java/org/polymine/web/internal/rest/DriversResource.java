package org.polymine.web.internal.rest;

import jakarta.ws.rs.DELETE;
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
import org.jspecify.annotations.Nullable;
import org.polymine.service.connection.Connections;
import org.polymine.web.internal.Access;

/** Lists, adds and removes JDBC drivers. */
@Path("drivers")
@Produces(MediaType.APPLICATION_JSON)
public final class DriversResource {
    private final Access access;

    public DriversResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists the drivers. */
    @GET
    public List<Connections.DriverInfo> list() {
        return access.connections().drivers(access.caller());
    }

    /**
     * Adds a driver.
     *
     * @param file the file's name
     * @param jar one jar that holds the whole driver
     */
    @POST
    public Connections.DriverInfo add(@QueryParam("file") @Nullable String file, InputStream jar) {
        return access.connections().addDriver(access.caller(), Arguments.fileName(file), jar);
    }

    /** Removes a driver that was added. */
    @DELETE
    @Path("{className}")
    public void remove(@PathParam("className") String className) {
        access.connections().removeDriver(access.caller(), className);
    }
}
