package org.polymine.web.internal.rest;

import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.polymine.service.table.Preview;
import org.polymine.service.table.Upload;
import org.polymine.web.internal.Access;

/** Shows how a file would be read. */
@Path("readings")
@Produces(MediaType.APPLICATION_JSON)
public final class ReadingsResource {
    private final Access access;

    public ReadingsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /**
     * How a file reads.
     *
     * @param settings the reading options, as they were given or guessed
     * @param sheets those of a workbook
     * @param notes a sentence on each guess that matters
     */
    record Reading(
            Bodies.RowPage head,
            long rows,
            List<Bodies.ColumnInfo> columns,
            List<Preview.ColumnCounts> counts,
            Map<String, String> settings,
            List<String> sheets,
            List<String> notes) {}

    /**
     * Reads a whole file, and stores nothing.
     *
     * @param file the file's name, whose ending tells its format
     * @param options reading options, each as {@code KEY=VALUE}
     * @param content the file
     */
    @POST
    public Reading read(
            @QueryParam("file") @Nullable String file,
            @QueryParam("option") List<String> options,
            InputStream content) {
        Map<String, String> chosen = Arguments.options(options);
        Upload upload = access.tables().upload(access.caller(), Arguments.fileName(file), content);
        try {
            Preview preview = access.tables().preview(access.caller(), upload, chosen);
            return new Reading(
                    Bodies.RowPage.of(preview.head()),
                    preview.rows(),
                    Bodies.ColumnInfo.of(preview.head().schema()),
                    preview.columns(),
                    preview.settings(),
                    preview.sheets(),
                    preview.notes());
        } finally {
            access.tables().discard(access.caller(), upload);
        }
    }
}
