package org.polymine.service.internal.plugin;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What has been done about one file of the deploy folder. It is stored for the next start.
 *
 * @param name without the ending that disables it
 * @param content the hash of the last content that worked
 * @param brought the hashes of the versions that came through it, and were not installed already
 * @param rejection why its present content was refused
 */
record DeployedJar(
        String name,
        Stamp stamp,
        @Nullable String content,
        List<String> brought,
        @Nullable String rejection) {
    /** Tells cheaply that a file may have changed. */
    record Stamp(long size, long modified, boolean disabled) {
        static final Stamp UNSEEN = new Stamp(-1, -1, false);
    }

    DeployedJar seenAs(Stamp newStamp, @Nullable String newRejection) {
        return new DeployedJar(name, newStamp, content, brought, newRejection);
    }

    DeployedJar alsoBringing(List<String> hashes) {
        return new DeployedJar(
                name,
                stamp,
                content,
                Stream.concat(brought.stream(), hashes.stream()).distinct().toList(),
                rejection);
    }

    /** What it brought, and what it holds. */
    List<String> hashes() {
        return Stream.concat(brought.stream(), Stream.ofNullable(content)).toList();
    }
}
