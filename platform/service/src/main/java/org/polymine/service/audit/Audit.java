package org.polymine.service.audit;

import java.io.OutputStream;
import java.util.List;
import org.polymine.service.account.Caller;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;
import org.polymine.service.table.ExportFormat;

/** The audit log, newest first. No use case changes it. */
public interface Audit {
    @Needs(Right.ADMINISTRATOR)
    List<AuditEvent> search(Caller caller, AuditQuery query, int offset, int limit);

    @Needs(Right.ADMINISTRATOR)
    long count(Caller caller, AuditQuery query);

    @Needs(Right.ADMINISTRATOR)
    @Audited("audit.export")
    void export(Caller caller, AuditQuery query, @Noted ExportFormat format, OutputStream out);
}
