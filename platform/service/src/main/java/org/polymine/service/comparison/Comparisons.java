package org.polymine.service.comparison;

import java.io.OutputStream;
import org.polymine.api.Table;
import org.polymine.service.account.Caller;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;
import org.polymine.service.table.ExportFormat;

/** Compares any two runs that have ended. No plugin is needed for it. */
public interface Comparisons {
    @Needs(Right.VIEWER)
    Comparison compare(Caller caller, long before, long after);

    /** At most 10,000 rows at a time, in their stored order. */
    @Needs(Right.VIEWER)
    Table rows(Caller caller, Difference which, long offset, int limit);

    /** Writes all such rows. The stream is left open. */
    @Needs(Right.VIEWER)
    @Audited("comparison.export")
    void export(Caller caller, @Noted Difference which, @Noted ExportFormat format, OutputStream out);
}
