package org.polymine.service.internal.table;

import static java.util.stream.Collectors.joining;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.polymine.api.RefusedException;
import org.polymine.service.NotFoundException;
import org.polymine.service.account.Caller;
import org.polymine.service.internal.home.Disk;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.table.Upload;

/** Files that wait in the scratch folder to be imported. Each is open only to the user who sent it. */
final class Uploads {
    private static final int MAX_FILE_NAME = 255;
    private static final int MAX_SUGGESTED_NAME = 60;

    private record Staged(String sender, Path file) {}

    private final Disk disk;
    private final Map<String, Staged> staged = new ConcurrentHashMap<>();

    Uploads(Disk disk) {
        this.disk = disk;
    }

    Upload receive(Caller caller, String givenName, InputStream content) {
        // Some browsers send the whole path.
        String fileName = givenName.substring(Math.max(givenName.lastIndexOf('/'), givenName.lastIndexOf('\\')) + 1);
        if (fileName.length() > MAX_FILE_NAME) {
            throw new RefusedException("A file's name can have at most " + MAX_FILE_NAME + " characters.");
        }
        // The web server holds every upload to the setting upload-limit.
        Path file = disk.receive(content, fileName, Long.MAX_VALUE);
        String id = file.getFileName().toString();
        staged.put(id, new Staged(caller.name(), file));
        return new Upload(id, fileName, file.toFile().length(), suggestName(fileName));
    }

    private static String suggestName(String fileName) {
        String stem = fileName.replaceFirst("(?i)(\\.[a-z][a-z0-9]*)?(\\.gz)?$", "")
                .replaceAll("[^\\p{L}\\p{M}\\p{N}-]+", "_")
                .replaceAll("^[_\\p{M}-]+|_+$", "");
        return stem.isEmpty()
                ? "data"
                : stem.codePoints()
                        .limit(MAX_SUGGESTED_NAME)
                        .mapToObj(Character::toString)
                        .collect(joining());
    }

    Path file(Caller caller, Upload upload) {
        return find(caller, upload)
                .orElseThrow(() ->
                        new NotFoundException("The upload of " + upload.fileName() + " is gone. Upload it again."));
    }

    void discard(Caller caller, Upload upload) {
        find(caller, upload).ifPresent(file -> {
            staged.remove(upload.id());
            Folders.delete(file);
        });
    }

    private Optional<Path> find(Caller caller, Upload upload) {
        return Optional.ofNullable(staged.get(upload.id()))
                .filter(found -> found.sender().equals(caller.name()))
                .map(Staged::file);
    }
}
