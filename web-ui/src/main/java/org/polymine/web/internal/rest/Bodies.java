package org.polymine.web.internal.rest;

import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.service.result.ResultDetails;
import org.polymine.service.result.ResultDetails.Form;
import org.polymine.service.result.ResultInfo;
import org.polymine.web.internal.Download;
import org.polymine.web.internal.Row;

/** The answers that are not simply a service's record. */
final class Bodies {
    private Bodies() {}

    static Response attachment(Download download, HttpServletResponse connection) {
        StreamingOutput body = out -> download.write(out, connection);
        return Response.ok(body, download.mediaType())
                .header(HttpHeaders.CONTENT_DISPOSITION, download.disposition())
                .build();
    }

    /** A field without its labels, of which there may be millions. */
    record ColumnInfo(String name, FieldType type, Role role) {
        static List<ColumnInfo> of(Schema schema) {
            return schema.fields().stream()
                    .map(field -> new ColumnInfo(field.name(), field.type(), field.role()))
                    .toList();
        }
    }

    record RowPage(List<String> columns, List<List<@Nullable Object>> rows) {
        static RowPage of(Table table) {
            List<String> names =
                    table.schema().fields().stream().map(Field::name).toList();
            return new RowPage(names, Row.of(table).stream().map(Row::cells).toList());
        }
    }

    /** How many rules were not known before. */
    record Added(int added) {}

    record PartOutline(String name, Form form, List<ColumnInfo> columns, long rows) {}

    record ResultOutline(ResultInfo info, List<String> warnings, List<PartOutline> parts) {
        static ResultOutline of(ResultDetails result) {
            List<PartOutline> parts = result.parts().stream()
                    .map(part -> new PartOutline(part.name(), part.form(), ColumnInfo.of(part.schema()), part.rows()))
                    .toList();
            return new ResultOutline(result.info(), result.warnings(), parts);
        }
    }
}
