package org.polymine.service.catalog;

import java.util.List;
import org.polymine.service.account.Caller;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;

/** Looks over objects of every kind. */
public interface Catalog {
    int MOST_OF_A_KIND = 30;

    /** The newest objects of each kind whose name or description has all these words. */
    @Needs(Right.VIEWER)
    List<CatalogEntry> search(Caller caller, String words);

    /** Of a table (its latest version), a version, a cube, a run, a result or a source. */
    @Needs(Right.VIEWER)
    Lineage lineage(Caller caller, ObjectRef object);

    /** For a table, a column, a run, a result, a source or a connection. The rest are described in their documents. */
    @Needs(Right.ANALYST)
    @Audited("catalog.describe")
    void describe(Caller caller, @Noted ObjectRef object, String description);

    /** Connections without passwords, notes on tables, subjects and tasks, as YAML. */
    @Needs(Right.ANALYST)
    @Audited("project.export")
    String exportProject(Caller caller);

    /**
     * Takes in all of such a file or none of it, and returns a sentence on each thing that it changed.
     *
     * @param replace whether it may change definitions that the project has already
     */
    @Needs(Right.ANALYST)
    @Audited("project.import")
    List<String> importProject(Caller caller, String document, @Noted("replace") boolean replace);
}
