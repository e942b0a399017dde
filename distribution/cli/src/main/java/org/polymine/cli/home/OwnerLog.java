package org.polymine.cli.home;

import java.io.IOException;
import java.net.URI;
import java.util.stream.Stream;
import org.polymine.cli.terminal.Installation;
import org.polymine.launcher.log.HomeLog;
import org.polymine.service.Settings;
import org.polymine.service.config.LogSettings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the process that holds a home says of itself in the home's log. */
final class OwnerLog {
    private static final Logger LOG = LoggerFactory.getLogger(OwnerLog.class);

    private final boolean server;

    OwnerLog(Installation installation, Settings settings) throws IOException {
        server = settings.server();
        LogSettings log = LogSettings.of(settings.configuration());
        new HomeLog(new Home(settings.home()).logFile(), log.level(), log.fileBytes(), log.olderFiles())
                .open(Stream.concat(Stream.of(settings.ownerToken()), settings.configuration().secrets().stream())
                        .toList());
        say("Polymine " + installation.version() + " is opening " + settings.home() + ", on Java " + Runtime.version()
                + " as process " + ProcessHandle.current().pid());
    }

    /** Not before, so that a start which is refused prints only its one message. */
    void ready(URI url) {
        if (server) {
            HomeLog.echo();
        }
        say("Ready at " + url.getAuthority());
    }

    /** Single commands are many, and would crowd out the server's entries. */
    void say(String event) {
        if (server) {
            LOG.info("{}", event);
        } else {
            LOG.debug("{}", event);
        }
    }
}
