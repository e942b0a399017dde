package org.polymine.web.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.function.Consumer;
import org.polymine.api.RefusedException;
import org.polymine.service.audit.AuditQuery;
import org.polymine.service.comparison.Difference;
import org.polymine.service.cube.CubeQuery;
import org.polymine.service.result.ModelFormat;
import org.polymine.service.result.PartQuery;
import org.polymine.service.result.ResultDetails;
import org.polymine.service.result.ResultId;
import org.polymine.service.table.ExportFormat;
import org.polymine.service.table.TableInfo;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A file that is written as it is sent. What it names is looked up at once, so that a wrong name fails before any byte. */
public record Download(String fileName, String mediaType, Consumer<OutputStream> writer) {
    /** The status with which Jetty drops the connection. */
    private static final int ABORT = -1;

    private static final Logger LOG = LoggerFactory.getLogger(Download.class);

    public static Download ofTable(Access access, String reference, ExportFormat format) {
        TableInfo table = access.tables().get(access.caller(), reference);
        String version = table.name() + "@" + table.version();
        return ofRows(table.name(), format, out -> access.tables().export(access.caller(), version, format, out));
    }

    public static Download ofPart(Access access, ResultId id, String part, PartQuery query, ExportFormat format) {
        String name = stem(access, id) + "-" + part;
        return ofRows(name, format, out -> access.results().export(access.caller(), id, part, query, format, out));
    }

    public static Download ofResult(Access access, ResultId id) {
        return new Download(
                stem(access, id) + ".result",
                "application/octet-stream",
                out -> access.results().download(access.caller(), id, out));
    }

    public static Download ofRules(Access access, ResultId id, String part, PartQuery query) {
        return new Download(
                stem(access, id) + "-" + part + ".pmml",
                "application/xml",
                out -> access.rules().exportPmml(access.caller(), id, part, query, out));
    }

    /** A result with association rules and no other model gives those. */
    public static Download ofModel(Access access, ResultId id, ModelFormat format) {
        ResultDetails result = access.results().get(access.caller(), id);
        Optional<ResultDetails.PartInfo> rules = result.part(ResultDetails.Form.ASSOCIATION_RULES);
        if (rules.isPresent() && !result.hasModel()) {
            if (format != ModelFormat.PMML) {
                throw new RefusedException(
                        "Association rules are exported as pmml, or as a table; not as " + format.extension() + ".");
            }
            return ofRules(access, id, rules.get().name(), PartQuery.ALL);
        }
        return ofText(
                stem(access, id) + "." + format.extension(), access.results().exportModel(access.caller(), id, format));
    }

    public static Download ofDifference(Access access, Difference which, ExportFormat format) {
        String name = String.join(
                "-",
                "runs-" + which.before(),
                Long.toString(which.after()),
                which.step(),
                which.part(),
                which.kind().id());
        return ofRows(name, format, out -> access.comparisons().export(access.caller(), which, format, out));
    }

    public static Download ofCells(Access access, CubeQuery query, boolean totals, ExportFormat format) {
        return ofRows(
                access.cubes().get(access.caller(), query.cube()).name(),
                format,
                out -> access.cubes().export(access.caller(), query, totals, format, out));
    }

    public static Download ofFacts(Access access, CubeQuery query, ExportFormat format) {
        return ofRows(
                access.cubes().get(access.caller(), query.cube()).name() + "-facts",
                format,
                out -> access.cubes().exportFacts(access.caller(), query, format, out));
    }

    public static Download ofAudit(Access access, AuditQuery query, ExportFormat format) {
        return ofRows("audit", format, out -> access.audit().export(access.caller(), query, format, out));
    }

    public static Download ofProject(Access access) {
        return ofText("project.yaml", access.catalog().exportProject(access.caller()));
    }

    public static Download ofText(String fileName, String text) {
        return new Download(fileName, "text/plain;charset=utf-8", out -> {
            try {
                out.write(text.getBytes(UTF_8));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    private static String stem(Access access, ResultId id) {
        return access.results().get(access.caller(), id).info().task() + "-" + id.run() + "-" + id.step();
    }

    private static Download ofRows(String name, ExportFormat format, Consumer<OutputStream> writer) {
        return new Download(name + "." + format.extension(), format.mediaType(), writer);
    }

    /** The value of the Content-Disposition header, encoded as RFC 8187 asks. */
    public String disposition() {
        String encoded = URLEncoder.encode(fileName, UTF_8).replace("+", "%20").replace("*", "%2A");
        return "attachment; filename*=UTF-8''" + encoded;
    }

    /** Writes the body. A failure part-way drops the connection, so that half a file cannot pass for a whole one. */
    public void write(OutputStream body, HttpServletResponse response) throws IOException {
        try {
            writer.accept(body);
        } catch (RuntimeException failure) {
            if (!response.isCommitted()) {
                throw failure;
            }
            LOG.warn("A download was cut short: {}", failure.toString());
            response.sendError(ABORT);
        }
    }
}
