package org.polymine.service.result;

import java.io.OutputStream;
import java.util.List;
import org.polymine.api.Table;
import org.polymine.service.account.Caller;
import org.polymine.service.table.ExportFormat;

/** Reads what the mine, evaluate and apply steps of successful runs found. No plugin is needed for it. */
public interface Results {
    /** Of real runs, not of replays and rehearsals; newest first. */
    List<ResultInfo> list(Caller caller, int offset, int limit);

    long count(Caller caller);

    ResultDetails get(Caller caller, ResultId id);

    long countRows(Caller caller, ResultId id, String part, PartQuery query);

    /** At most 10,000 rows at a time. */
    Table rows(Caller caller, ResultId id, String part, PartQuery query, long offset, int limit);

    /** Writes every row that the query lets through. The stream is left open. */
    void export(Caller caller, ResultId id, String part, PartQuery query, ExportFormat format, OutputStream out);

    /** Writes the whole result as the one file that {@code polymine show} and {@code polymine apply} read. */
    void download(Caller caller, ResultId id, OutputStream out);

    /** Its model, with the preparation. Refuses a form that the language cannot hold. */
    String exportModel(Caller caller, ResultId id, ModelFormat format);
}
