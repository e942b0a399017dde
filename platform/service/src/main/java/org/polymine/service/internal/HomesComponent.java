package org.polymine.service.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.polymine.service.Homes;
import org.polymine.service.Polymine;
import org.polymine.service.Settings;
import org.polymine.service.backup.BackupInfo;
import org.polymine.service.config.Configuration;
import org.polymine.service.internal.backup.BackupFile;
import org.polymine.service.internal.backup.Restore;
import org.polymine.service.internal.home.EmptyMetadata;
import org.polymine.service.internal.home.Folders;

/** Opens homes, and closes them when the bundle stops. */
@Component
public final class HomesComponent implements Homes {
    private final String platformVersion;
    private final List<OpenHome> opened = new CopyOnWriteArrayList<>();

    @Activate
    public HomesComponent(BundleContext container) {
        this.platformVersion = container.getBundle().getVersion().toString();
    }

    @Override
    public void check(Settings settings) {
        Setup.of(settings);
    }

    @Override
    public Polymine open(Settings settings) {
        try {
            OpenHome home = new OpenHome(settings, platformVersion);
            opened.add(home);
            home.start();
            return home;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public Duration finishRuns() {
        return opened.stream()
                .map(OpenHome::finishRuns)
                .min(Duration::compareTo)
                .orElse(Duration.ZERO);
    }

    @Override
    public BackupInfo verify(Path backup) throws IOException {
        try (BackupFile file = BackupFile.open(backup)) {
            return file.verify();
        }
    }

    @Override
    public BackupInfo restore(Path backup, Path home, Configuration settings) throws IOException {
        return new Restore(new Folders(home), settings).from(backup);
    }

    @Override
    public void writeEmptyHome(Path product) throws IOException {
        new EmptyMetadata(product).write();
    }

    @Deactivate
    public void close() throws IOException {
        for (OpenHome home : opened) {
            home.close();
        }
    }
}
