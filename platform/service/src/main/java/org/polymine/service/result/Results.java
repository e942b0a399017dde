package org.polymine.service.result;

import java.io.OutputStream;
import java.util.List;
import org.polymine.api.Table;
import org.polymine.service.account.Caller;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;
import org.polymine.service.table.ExportFormat;

/** Reads what the mine, evaluate and apply steps of successful runs found. No plugin is needed for it. */
public interface Results {
    /** Of real runs, not of replays and rehearsals; newest first. */
    @Needs(Right.VIEWER)
    List<ResultInfo> list(Caller caller, int offset, int limit);

    @Needs(Right.VIEWER)
    long count(Caller caller);

    @Needs(Right.VIEWER)
    ResultDetails get(Caller caller, ResultId id);

    /** {@link #get}, for a report that leaves the home as a file. */
    @Needs(Right.VIEWER)
    @Audited("result.export-report")
    ResultDetails getForReport(Caller caller, @Noted ResultId id);

    @Needs(Right.VIEWER)
    long countRows(Caller caller, ResultId id, String part, PartQuery query);

    /** At most 10,000 rows at a time. */
    @Needs(Right.VIEWER)
    Table rows(Caller caller, ResultId id, String part, PartQuery query, long offset, int limit);

    /** Writes every row that the query lets through. The stream is left open. */
    @Needs(Right.VIEWER)
    @Audited("result.export")
    void export(
            Caller caller,
            @Noted ResultId id,
            @Noted String part,
            PartQuery query,
            @Noted ExportFormat format,
            OutputStream out);

    /** Writes the whole result as the one file that {@code polymine show} and {@code polymine apply} read. */
    @Needs(Right.VIEWER)
    @Audited("result.export")
    void download(Caller caller, @Noted ResultId id, OutputStream out);

    /** Its model, with the preparation. Refuses a form that the language cannot hold. */
    @Needs(Right.VIEWER)
    @Audited("model.export")
    String exportModel(Caller caller, @Noted ResultId id, @Noted ModelFormat format);
}
