package org.polymine.service.backup;

import java.io.OutputStream;
import org.polymine.service.account.Caller;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;

/** Copies and checks the whole home, with all its projects. */
public interface Backups {
    /**
     * Writes the home as it was at one moment, while work goes on. A damaged file ends the writing with a refusal, unless
     * {@code skipDamaged} has it left out and named in the backup.
     */
    @Needs(Right.ADMINISTRATOR)
    @Audited("home.backup")
    void write(Caller caller, @Noted("skip-damaged") boolean skipDamaged, OutputStream out);

    /** Reads the metadata's own tables, and every file that they list. */
    @Needs(Right.ADMINISTRATOR)
    HomeCheck check(Caller caller);
}
