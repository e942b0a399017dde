package org.polymine.service.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.polymine.service.Homes;
import org.polymine.service.Polymine;
import org.polymine.service.Settings;
import org.polymine.service.internal.home.EmptyMetadata;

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
    public void writeEmptyHome(Path product) throws IOException {
        new EmptyMetadata(product).write();
    }

    @Deactivate
    void close() throws IOException {
        for (OpenHome home : opened) {
            home.close();
        }
    }
}
