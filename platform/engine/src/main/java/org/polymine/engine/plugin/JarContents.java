package org.polymine.engine.plugin;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;
import org.polymine.api.RefusedException;

/** Reads a jar as a file, before any of it runs. Each refusal is a sentence that begins "it". */
final class JarContents {
    private static final long MAX_UNPACKED_BYTES = 2L << 30;
    private static final int MAX_HEADER_CHARACTERS = 300;
    private static final Pattern ATTRIBUTE = Pattern.compile(";\\s*([\\w-]+):?=(\"[^\"]*\"|[^;,]*)");

    private final Attributes headers;

    private JarContents(Attributes headers) {
        this.headers = headers;
    }

    /** Refuses all but a whole bundle that keeps its code to itself. */
    static JarContents read(Path jar) throws IOException {
        try (JarFile contents = new JarFile(jar.toFile(), false)) {
            checkSums(contents);
            JarContents read = new JarContents(
                    requireNonNullElse(contents.getManifest(), new Manifest()).getMainAttributes());
            read.requirePlugin();
            return read;
        } catch (FileSystemException unreadable) {
            throw unreadable;
        } catch (IOException damaged) {
            throw new RefusedException(
                    "it is not a jar, or is damaged or only partly copied (" + damaged.getMessage() + ").", damaged);
        }
    }

    /** Classes load when they are first needed and unchecked, so damage would otherwise show in some later run, or never. */
    private static void checkSums(JarFile contents) throws IOException {
        long room = MAX_UNPACKED_BYTES;
        byte[] buffer = new byte[1 << 16];
        for (JarEntry entry : Collections.list(contents.entries())) {
            try (CheckedInputStream bytes = new CheckedInputStream(contents.getInputStream(entry), new CRC32())) {
                for (int read = bytes.read(buffer); read >= 0; read = bytes.read(buffer)) {
                    room -= read;
                    if (room < 0) {
                        throw new RefusedException(
                                "it unpacks to more than the limit of " + (MAX_UNPACKED_BYTES >> 30) + " GB.");
                    }
                }
                if (bytes.getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException("the checksum of " + entry.getName() + " is wrong");
                }
            }
        }
    }

    private void requirePlugin() {
        if (headers.getValue(Constants.BUNDLE_SYMBOLICNAME) == null) {
            throw new RefusedException(
                    "it is a plain jar, not an OSGi bundle. Build it in a project from polymine plugin new.");
        }
        // A plugin's hash must cover all its code, so it may neither lend code to another bundle nor take it from one.
        if (headers.getValue(Constants.EXPORT_PACKAGE) != null) {
            throw new RefusedException(
                    "it exports packages, so it is a library and not a plugin. Embed libraries in the plugin that uses them.");
        }
        if (headers.getValue(Constants.FRAGMENT_HOST) != null || headers.getValue(Constants.REQUIRE_BUNDLE) != null) {
            throw new RefusedException(
                    "it attaches to or requires another bundle. A plugin imports the plugin API, and embeds all else.");
        }
    }

    /** The POM's organisation or, failing that, its developers. */
    @Nullable
    String author() {
        String developers = headers.getValue(Constants.BUNDLE_DEVELOPERS);
        String vendor = headers.getValue(Constants.BUNDLE_VENDOR);
        if (vendor != null || developers == null) {
            return shown(vendor);
        }
        String names = ATTRIBUTE
                .matcher(developers)
                .results()
                .filter(attribute -> attribute.group(1).equals("name"))
                .map(attribute -> attribute.group(2))
                .collect(joining(", "));
        return bare(names.isEmpty() ? developers : names);
    }

    @Nullable
    String licence() {
        String licences = headers.getValue(Constants.BUNDLE_LICENSE);
        return licences == null ? null : bare(licences);
    }

    private static @Nullable String bare(String clauses) {
        return shown(ATTRIBUTE.matcher(clauses).replaceAll("").replace("\"", "").replaceAll(",\\s*", ", "));
    }

    private static @Nullable String shown(@Nullable String text) {
        if (text == null || text.isBlank()) {
            return null;
        }
        return text.length() > MAX_HEADER_CHARACTERS ? text.substring(0, MAX_HEADER_CHARACTERS) + "…" : text.strip();
    }
}
