package org.polymine.service.internal.load;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.polymine.api.RefusedException;

/** The folders of the server whose files tasks may read. The home is never among them. */
public record AllowedFolders(List<Path> folders, Path home) {
    /** Looks at the name alone, so that a task can be saved before its file has come. A relative name is tried in each folder. */
    public List<Path> candidates(String name) {
        try {
            List<Path> paths = folders.stream()
                    .map(folder -> folder.resolve(name).normalize())
                    .filter(path -> folders.stream().anyMatch(path::startsWith))
                    .distinct()
                    .toList();
            if (paths.isEmpty()) {
                throw outside(name);
            }
            return paths;
        } catch (InvalidPathException malformed) {
            throw new RefusedException("'" + name + "' cannot be the name of a file.", malformed);
        }
    }

    /** Follows links, which must lead to an allowed place too. */
    Path find(String name) throws IOException {
        Path file = candidates(name).stream()
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> new RefusedException("There is no file " + name + " in " + listed() + "."))
                .toRealPath();
        for (Path folder : folders) {
            if (Files.exists(folder) && file.startsWith(folder.toRealPath()) && !file.startsWith(home.toRealPath())) {
                return file;
            }
        }
        throw outside(name);
    }

    private RefusedException outside(String name) {
        return new RefusedException(
                "A saved task reads tables, and files in folders that an administrator has allowed ("
                        + (folders.isEmpty() ? "none" : listed()) + "). Import '" + name
                        + "' and name the table, or have its folder added to the setting allowed-folders.");
    }

    private String listed() {
        return folders.stream().map(Path::toString).collect(joining(", "));
    }
}
