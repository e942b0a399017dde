package org.polymine.service.comparison;

import java.io.OutputStream;
import org.polymine.api.Table;
import org.polymine.service.account.Caller;
import org.polymine.service.table.ExportFormat;

/** Compares any two runs that have ended. No plugin is needed for it. */
public interface Comparisons {
    Comparison compare(Caller caller, long before, long after);

    /** At most 10,000 rows at a time, in their stored order. */
    Table rows(Caller caller, Difference which, long offset, int limit);

    /** Writes all such rows. The stream is left open. */
    void export(Caller caller, Difference which, ExportFormat format, OutputStream out);
}
