package org.polymine.service.plugin;

import java.io.InputStream;
import java.util.List;
import org.polymine.service.account.Caller;

/** Installs and lists plugins. Only administrators change them. */
public interface Plugins {
    long MAX_JAR_BYTES = 512L << 20;

    /** The version of each algorithm that new runs use, by id. */
    List<PluginInfo> list(Caller caller);

    PluginInfo get(Caller caller, String id);

    /** Tries a jar in a worker and, if it works, makes it the version of its algorithm that new runs use. */
    PluginInfo install(Caller caller, String fileName, InputStream jar);

    /** Hides every version of an algorithm from new runs. Runs that are under way, and stored results, are not touched. */
    void remove(Caller caller, String id);

    /** The jars now in the deploy folder that could not be installed. */
    List<Rejection> rejections(Caller caller);

    record Rejection(String fileName, String reason) {}
}
