package org.polymine.service.plugin;

import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.account.Caller;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;

/**
 * The life cycle of plugins. Only administrators change them, and no change touches a run that is queued or under way.
 * A reference is {@code ID}, {@code ID@VERSION} or {@code ID@HASH}.
 */
public interface Plugins {
    long MAX_JAR_BYTES = 512L << 20;

    /** The methods that a new task can choose from: each plugin's default version, where that is enabled. By id. */
    @Needs(Right.USER)
    List<PluginInfo> list(Caller caller);

    /** Every installed version, by id and then newest first. */
    @Needs(Right.USER)
    List<PluginInfo> versions(Caller caller);

    /** A bare id gives the default version. */
    @Needs(Right.USER)
    PluginInfo get(Caller caller, String reference);

    /** The tasks whose latest revision calls a plugin, whether or not it is installed. */
    @Needs(Right.USER)
    List<Use> uses(Caller caller, String id);

    /**
     * Tries a jar in a worker and, if it works, installs it. It becomes the default where it is the plugin's only
     * version, where it has the default's version number, or where {@code promote} says so. Otherwise it waits.
     */
    @Needs(Right.ADMINISTRATOR)
    @Audited("plugin.install")
    PluginInfo install(Caller caller, @Noted String fileName, InputStream jar, @Noted("promote") boolean promote);

    /** Enables a version and makes it the default. A bare id means the newest candidate. */
    @Needs(Right.ADMINISTRATOR)
    @Audited("plugin.promote")
    PluginInfo promote(Caller caller, @Noted String reference);

    /** Makes the default a candidate again, and returns the earlier version that takes its place. */
    @Needs(Right.ADMINISTRATOR)
    @Audited("plugin.roll-back")
    PluginInfo rollBack(Caller caller, @Noted String id);

    /** A disabled version runs in no new run, replay or rehearsal. A bare id means every version. */
    @Needs(Right.ADMINISTRATOR)
    @Audited("plugin.set-enabled")
    void setEnabled(Caller caller, @Noted String reference, @Noted("enabled") boolean enabled);

    /**
     * Takes a version, or with a bare id all of them, away from tasks. Runs that used it can still be replayed. If it was
     * the default, the one before it takes its place or, failing that, the newest candidate.
     */
    @Needs(Right.ADMINISTRATOR)
    @Audited("plugin.remove")
    void remove(Caller caller, @Noted String reference);

    /** The jars now in the deploy folder that could not be installed. */
    @Needs(Right.ADMINISTRATOR)
    List<Rejection> rejections(Caller caller);

    record Rejection(String fileName, String reason) {}

    /**
     * That a task calls a plugin.
     *
     * @param pin the version or hash that the task names; null where it follows the default
     * @param version what it would run now; null where that is not installed
     */
    record Use(
            String project,
            String task,
            @Nullable String pin,
            @Nullable String version,
            @Nullable String sha256) {}
}
