package org.polymine.service.internal.backup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.metadata.MetadataStore;
import org.polymine.service.audit.AuditEvent;
import org.polymine.service.backup.BackupInfo;
import org.polymine.service.backup.DiskReserve;
import org.polymine.service.config.Configuration;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.audit.AuditLog;
import org.polymine.service.internal.home.Folders;
import org.polymine.warehouse.store.DurableFiles;
import org.slf4j.LoggerFactory;

/**
 * Unpacks a backup into a home. The metadata lies under another name from the first step to the last, and a home that has
 * that name in it does not open. So a restore that is killed leaves nothing that passes for a home, and can be run again.
 */
public record Restore(Folders folders, Configuration settings) {
    /** What an installation or a first start leaves, or a mounted disk or an account's folder has. */
    private static final Pattern HARMLESS = Pattern.compile(
            "polymine\\.(lock|properties)|logs|reserved-space|metadata\\.(new|restoring)|lost\\+found|\\..*");

    public BackupInfo from(Path backup) throws IOException {
        folders.requireFitPath();
        try (BackupFile file = BackupFile.open(backup)) {
            if (Files.exists(folders.restoring()) && !Files.exists(folders.metadata())) {
                clearUnfinished();
            } else {
                requireUnused(backup);
            }
            try {
                prepare(file, backup);
            } catch (IOException | RuntimeException failure) {
                Folders.delete(folders.scratch());
                Folders.delete(folders.restoring());
                throw failure;
            }
            putInPlace();
            return file.info();
        }
    }

    private List<Path> replaced() {
        return Stream.concat(folders.owned().stream(), Stream.of(folders.deploy(), folders.templates()))
                .toList();
    }

    private void clearUnfinished() {
        replaced().forEach(Folders::delete);
        Folders.delete(folders.secretKey());
    }

    private void requireUnused(Path backup) throws IOException {
        boolean started = MetadataStore.isIn(folders.metadata());
        List<Path> expected = new ArrayList<>(settings.filesInHome());
        expected.add(backup.toAbsolutePath().normalize());
        if (started) {
            expected.addAll(List.of(folders.metadata(), folders.pluginStore(), folders.scratch()));
        }
        for (Path entry : Folders.list(folders.home())) {
            if (!HARMLESS.matcher(entry.getFileName().toString()).matches()
                    && expected.stream().noneMatch(known -> known.startsWith(entry))
                    && !(replaced().contains(entry) && Folders.list(entry).isEmpty())) {
                throw used(started ? "has been used" : "is not empty: it holds " + entry.getFileName());
            }
        }
        if (replaced().stream().anyMatch(backup.toAbsolutePath().normalize()::startsWith)) {
            throw used("is not empty: it holds the backup in one of its own folders");
        }
        if (started && (MetadataStore.schemaOf(folders.metadata()) != MetadataStore.SCHEMA || showsUse())) {
            throw used("has been used");
        }
    }

    private boolean showsUse() throws IOException {
        try (MetadataStore store = MetadataStore.open(folders.metadata())) {
            return store.call(metadata -> metadata.files().showsUse());
        }
    }

    private RefusedException used(String how) {
        return new RefusedException(folders.home() + " " + how
                + ", and a restore overwrites nothing. Name an empty folder with --home, or move this one away first.");
    }

    private Path unpacked() {
        return folders.scratch().resolve("backup");
    }

    private void prepare(BackupFile file, Path backup) throws IOException {
        // The folder itself stays, as the mark.
        Folders.keepPrivate(Files.createDirectories(folders.restoring()));
        Folders.list(folders.restoring()).forEach(Folders::delete);
        DurableFiles.sync(folders.home());
        Folders.delete(folders.scratch());
        DiskReserve.of(folders.home(), settings).requireRoomFor(file.info().bytes());
        Folders.keepPrivate(Files.createDirectories(folders.scratch()));
        Files.createDirectory(unpacked());
        String metadata = folders.metadata().getFileName() + "/";
        file.unpack(path -> path.startsWith(metadata)
                ? folders.restoring().resolve(path.substring(metadata.length()))
                : unpacked().resolve(path));
        // An older schema is migrated here, where a fault harms nothing.
        try (MetadataStore store = MetadataStore.open(folders.restoring())) {
            store.run(home -> AuditLog.within(
                    home,
                    Rights.COMMAND_LINE,
                    "home.restore",
                    String.valueOf(backup.getFileName()),
                    AuditEvent.Outcome.DONE,
                    "taken " + file.info().taken()));
        }
        DurableFiles.syncAll(unpacked());
        DurableFiles.syncAll(folders.restoring());
    }

    private void putInPlace() throws IOException {
        if (Files.exists(folders.metadata())) {
            DurableFiles.rename(folders.metadata(), folders.scratch().resolve("unused"));
        }
        replaced().stream().filter(folder -> !folder.equals(folders.scratch())).forEach(Folders::delete);
        for (Path entry : Folders.list(unpacked())) {
            Path target = folders.home().resolve(entry.getFileName());
            if (Files.exists(target) && !givesWay(target, entry)) {
                Path beside = target.resolveSibling(target.getFileName() + ".restored");
                LoggerFactory.getLogger(Restore.class)
                        .warn("{} was there already, and stays. The backup's is {}.", target, beside);
                Folders.delete(beside);
                target = beside;
            }
            Files.move(entry, target, StandardCopyOption.ATOMIC_MOVE);
        }
        Folders.delete(folders.scratch());
        DurableFiles.sync(folders.home());
        DurableFiles.rename(folders.restoring(), folders.metadata());
    }

    /** Settings that were written for this host stay. The file of comments that a first start leaves does not. */
    private static boolean givesWay(Path present, Path restored) throws IOException {
        return Files.isRegularFile(present)
                && Files.isRegularFile(restored)
                && (Files.mismatch(present, restored) < 0
                        || (present.endsWith(Configuration.FILE)
                                && Files.readAllLines(present).stream()
                                        .allMatch(line -> line.isBlank() || line.startsWith("#"))));
    }
}
