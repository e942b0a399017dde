package org.polymine.service.internal;

import java.time.Duration;
import org.polymine.service.Settings;
import org.polymine.service.backup.DiskReserve;
import org.polymine.service.config.Configuration;
import org.polymine.service.internal.account.Providers;
import org.polymine.service.internal.worker.Limits;

/** All that the services take from the settings. Reading it opens nothing, and refuses whatever is wrong. */
record Setup(Limits limits, Providers providers, DiskReserve reserve, Duration stopTime) {
    static Setup of(Settings settings) {
        Configuration given = settings.configuration();
        return new Setup(
                Limits.of(given),
                Providers.of(settings),
                DiskReserve.of(settings.home(), given),
                given.text("stop-time").matches("(?i)0+[smh]?") ? Duration.ZERO : given.time("stop-time"));
    }
}
