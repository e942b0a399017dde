package org.polymine.web.internal.rest;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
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
import org.polymine.api.RefusedException;
import org.polymine.service.connection.ConnectionDraft;
import org.polymine.service.connection.ConnectionInfo;
import org.polymine.service.connection.Connections;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Documents;
import org.polymine.web.internal.Json;

/** Saves, tests and browses connections to databases. */
@Path("connections")
@Produces(MediaType.APPLICATION_JSON)
public final class ConnectionsResource {
    private final Access access;

    record Body(
            @Nullable String url,
            @Nullable String user,
            @Nullable String password,
            @Nullable String description,
            boolean writable) {}

    record Tested(String product) {}

    public ConnectionsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    @GET
    public List<ConnectionInfo> list() {
        return access.connections().list(access.caller());
    }

    @GET
    @Path("{name}")
    public ConnectionInfo get(@PathParam("name") String name) {
        return access.connections().get(access.caller(), name);
    }

    @PUT
    @Path("{name}")
    public ConnectionInfo save(@PathParam("name") String name, InputStream json) {
        Body body = read(Documents.read(json));
        return access.connections()
                .save(
                        access.caller(),
                        new ConnectionDraft(
                                name,
                                requireNonNullElse(body.description(), ""),
                                requireNonNullElse(body.url(), ""),
                                requireNonNullElse(body.user(), ""),
                                body.password(),
                                body.writable()));
    }

    /** The parser's own message is dropped, since it may quote the password. */
    private static Body read(String json) {
        try {
            return requireNonNullElse(Json.MAPPER.readValue(json, Body.class), new Body(null, null, null, null, false));
        } catch (JsonProcessingException malformed) {
            throw new RefusedException(
                    "The body must be a JSON object with url, and any of user, password, description and writable.");
        }
    }

    @DELETE
    @Path("{name}")
    public void delete(@PathParam("name") String name) {
        access.connections().delete(access.caller(), name);
    }

    @POST
    @Path("{name}/test")
    public Tested test(@PathParam("name") String name) {
        return new Tested(access.connections().test(access.caller(), name));
    }

    @GET
    @Path("{name}/tables")
    public List<Connections.RemoteTableInfo> tables(@PathParam("name") String name) {
        return access.connections().tables(access.caller(), name);
    }

    @POST
    @Path("{name}/head")
    public Bodies.RowPage head(@PathParam("name") String name, InputStream source) {
        return Bodies.RowPage.of(access.connections()
                .head(access.caller(), name, Documents.read(source).strip()));
    }
}
