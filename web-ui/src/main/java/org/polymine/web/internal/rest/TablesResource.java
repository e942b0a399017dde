package org.polymine.web.internal.rest;

import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.service.table.ExportFormat;
import org.polymine.service.table.ImportRequest;
import org.polymine.service.table.TableInfo;
import org.polymine.service.table.Tables;
import org.polymine.service.table.Upload;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Documents;
import org.polymine.web.internal.Download;

/** Imports and reads tables. */
@Path("tables")
@Produces(MediaType.APPLICATION_JSON)
public final class TablesResource {
    private final Access access;

    public TablesResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    @GET
    public List<TableInfo> list() {
        return access.tables().list(access.caller());
    }

    @GET
    @Path("{reference}")
    public TableInfo get(@PathParam("reference") String reference) {
        return access.tables().get(access.caller(), reference);
    }

    @GET
    @Path("{reference}/columns")
    public List<Bodies.ColumnInfo> columns(@PathParam("reference") String reference) {
        return Bodies.ColumnInfo.of(access.tables().schema(access.caller(), reference));
    }

    @GET
    @Path("{reference}/rows")
    public Bodies.RowPage rows(
            @PathParam("reference") String reference,
            @QueryParam("offset") long offset,
            @QueryParam("limit") @DefaultValue("100") int limit) {

        return Bodies.RowPage.of(access.tables().rows(access.caller(), reference, offset, limit));
    }

    @GET
    @Path("{reference}/export")
    @Produces(MediaType.WILDCARD)
    public Response export(
            @PathParam("reference") String reference,
            @QueryParam("format") @DefaultValue("csv") String format,
            @Context HttpServletResponse connection) {
        return Bodies.attachment(Download.ofTable(access, reference, ExportFormat.parse(format)), connection);
    }

    @POST
    @Path("{reference}")
    public TableInfo importFile(
            @PathParam("reference") String name,
            @QueryParam("file") @Nullable String file,
            @QueryParam("connection") @Nullable String connection,
            @QueryParam("append") @DefaultValue("false") String append,
            @QueryParam("watermark") @Nullable String watermark,
            @QueryParam("allow-changes") @DefaultValue("false") String allowChanges,
            @QueryParam("option") List<String> options,
            @QueryParam("role") List<String> roles,
            InputStream content) {
        ImportRequest request = new ImportRequest(
                name,
                Arguments.flag("append", append),
                watermark,
                Arguments.flag("allow-changes", allowChanges),
                Arguments.options(options),
                Arguments.roles(roles));
        if (connection != null) {
            return access.tables()
                    .importFrom(
                            access.caller(), connection, Documents.read(content).strip(), request);
        }
        Upload upload = access.tables().upload(access.caller(), Arguments.fileName(file), content);
        try {
            return access.tables().importUpload(access.caller(), upload, request);
        } catch (RuntimeException failure) {
            access.tables().discard(access.caller(), upload);
            throw failure;
        }
    }

    @GET
    @Path("{reference}/versions")
    public List<TableInfo> versions(@PathParam("reference") String name) {
        return access.tables().versions(access.caller(), name);
    }

    @POST
    @Path("{reference}/export")
    public void exportTo(
            @PathParam("reference") String reference,
            @QueryParam("connection") @DefaultValue("") String connection,
            @QueryParam("table") @DefaultValue("") String table,
            @QueryParam("mode") @DefaultValue("create") String mode) {
        access.tables()
                .exportTo(
                        access.caller(),
                        reference,
                        connection,
                        table,
                        Stream.of(Tables.WriteMode.values())
                                .filter(known -> known.name().equalsIgnoreCase(mode))
                                .findFirst()
                                .orElseThrow(() -> new RefusedException(
                                        "The mode must be create, append or replace, not '" + mode + "'.")));
    }

    @DELETE
    @Path("{reference}")
    public void delete(@PathParam("reference") String name) {
        access.curation().delete(access.caller(), name);
    }
}
