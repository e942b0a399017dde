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
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.connection.ConnectionDraft;
import org.polymine.service.connection.ConnectionInfo;
import org.polymine.service.connection.Connections;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Documents;

/** Saves, tests and browses connections to databases. */
@Path("connections")
@Produces(MediaType.APPLICATION_JSON)
public final class ConnectionsResource {
    private final Access access;

    /**
     * A connection to save or to try.
     *
     * @param password left out, the stored one stays, as long as the address and the user do
     * @param writable whether exports may go through it
     */
    record Body(
            String url,
            @Nullable String user,
            @Nullable String password,
            @Nullable String description,
            boolean writable) {
        ConnectionDraft named(String name) {
            return new ConnectionDraft(
                    name, requireNonNullElse(description, ""), url, requireNonNullElse(user, ""), password, writable);
        }

        @Override
        public String toString() {
            return "a connection";
        }
    }

    record Tested(String product) {}

    public ConnectionsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists the connections. */
    @GET
    public List<ConnectionInfo> list() {
        return access.connections().list(access.caller());
    }

    /** Gives a connection, without its password. */
    @GET
    @Path("{name}")
    public ConnectionInfo get(@PathParam("name") String name) {
        return access.connections().get(access.caller(), name);
    }

    /** Adds a connection, or sets one anew. */
    @PUT
    @Path("{name}")
    public ConnectionInfo save(@PathParam("name") String name, Body body) {
        return access.connections().save(access.caller(), body.named(name));
    }

    /** Connects with settings that are not saved, and gives the database's product and version. */
    @POST
    @Path("{name}/trial")
    public Tested trial(@PathParam("name") String name, Body body) {
        return new Tested(access.connections().testDraft(access.caller(), body.named(name)));
    }

    /** Deletes a connection that no task uses. */
    @DELETE
    @Path("{name}")
    public void delete(@PathParam("name") String name) {
        access.connections().delete(access.caller(), name);
    }

    /** Connects, and gives the database's product and version. */
    @POST
    @Path("{name}/test")
    public Tested test(@PathParam("name") String name) {
        return new Tested(access.connections().test(access.caller(), name));
    }

    /** Lists the database's tables and views. */
    @GET
    @Path("{name}/tables")
    public List<Connections.RemoteTableInfo> tables(@PathParam("name") String name) {
        return access.connections().tables(access.caller(), name);
    }

    /**
     * Gives the first 100 rows of a table or a query.
     *
     * @param source the table's name, or the query
     */
    @POST
    @Path("{name}/head")
    public Bodies.RowPage head(@PathParam("name") String name, InputStream source) {
        return Bodies.RowPage.of(access.connections()
                .head(access.caller(), name, Documents.read(source).strip()));
    }
}
