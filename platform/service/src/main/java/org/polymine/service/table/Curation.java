package org.polymine.service.table;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.service.account.Caller;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;

/** Looks after tables: their default roles, their old versions, and their end. */
public interface Curation {
    @Needs(Right.VIEWER)
    Upkeep upkeep(Caller caller, String table);

    /** Makes a version with the same rows, so that runs keep the roles that they had. Later loads take these roles too. */
    @Needs(Right.ANALYST)
    @Audited("table.set-roles")
    TableInfo setRoles(Caller caller, @Noted String table, Map<String, Role> roles);

    /** Makes an old version's rows the newest. Nothing is copied, and nothing is lost. */
    @Needs(Right.ANALYST)
    @Audited("table.restore")
    TableInfo restore(Caller caller, @Noted String reference);

    /** Retention spares a pinned version. */
    @Needs(Right.ANALYST)
    @Audited("table.pin")
    void pin(Caller caller, @Noted String reference, @Noted("pinned") boolean pinned);

    /** Sets how many of the newest versions stay: 0 for all, or null for the home's setting. Returns how many went. */
    @Needs(Right.ANALYST)
    @Audited("table.set-retention")
    int keep(Caller caller, @Noted String table, @Noted("keep") @Nullable Integer versions);

    /** From a number, {@code all} or {@code default}. */
    static @Nullable Integer parseKeep(String text) {
        if (!text.matches("all|default|[1-9][0-9]{0,5}")) {
            throw new RefusedException(
                    "The versions to keep must be a number from 1, all or default, not '" + text + "'.");
        }
        return text.equals("default") ? null : Integer.valueOf(text.replace("all", "0"));
    }

    /** The tasks, subjects and runs that need it. */
    @Needs(Right.VIEWER)
    List<ObjectRef> dependents(Caller caller, String table);

    /** Removes all versions. Refuses a table that has dependents, or a pinned version. */
    @Needs(Right.ANALYST)
    @Audited("table.delete")
    void delete(Caller caller, @Noted String table);

    /**
     * Removes all versions, whatever depends on them. Returns the runs whose results may still hold its rows.
     *
     * @param withResults whether to delete those results too
     */
    @Needs(Right.OWNER)
    @Audited("table.erase")
    List<ObjectRef> erase(Caller caller, @Noted String table, @Noted("results") boolean withResults);

    /**
     * What has been said and set about a table.
     *
     * @param columns their descriptions, by name
     * @param keepVersions null where {@code homeKeepVersions} holds; in both, 0 is all
     */
    record Upkeep(
            String description,
            Map<String, String> columns,
            @Nullable Integer keepVersions,
            int homeKeepVersions) {}
}
