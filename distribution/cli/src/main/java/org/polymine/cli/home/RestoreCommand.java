package org.polymine.cli.home;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Terminal;
import org.polymine.service.Homes;
import org.polymine.service.backup.BackupInfo;
import org.polymine.service.config.Configuration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Fill an empty home from a backup.")
public final class RestoreCommand implements Callable<Integer> {
    private final Installation installation;

    @Option(
            names = "--home",
            paramLabel = "DIR",
            description = "The new home (default: POLYMINE_HOME, else ~/.polymine).")
    @Nullable
    Path folder;

    @Parameters(paramLabel = "FILE", description = "What polymine backup wrote.")
    Path file = Path.of("");

    public RestoreCommand(Installation installation) {
        this.installation = installation;
    }

    @Override
    public Integer call() throws IOException {
        Home home = HomeOption.local(folder);
        FileChannel lock = home.tryLock()
                .orElseThrow(
                        () -> new RefusedException(
                                home.folder()
                                        + " is in use by a server or another command, and a restore overwrites nothing. Name an empty folder with --home."));
        BackupInfo backup;
        try (lock) {
            backup = restore(home);
        }
        backup.skipped().forEach(damage -> Terminal.say("Not in the backup. " + damage.sentence()));
        Terminal.println("Restored " + backup.files() + " files into " + home.folder() + ", as they were at "
                + backup.taken().truncatedTo(ChronoUnit.SECONDS) + ".");
        Terminal.notes(
                List.of("A server on this home starts its queued runs, fires its schedules and sends its alerts. If the"
                        + " original still runs, pause them here first."));
        return 0;
    }

    private BackupInfo restore(Home home) throws IOException {
        try {
            return installation
                    .start(Installation.SERVICE_BUNDLE, Homes.class)
                    .restore(file, home.folder(), Configuration.read(home.folder(), System.getenv(), Map.of()));
        } finally {
            home.dropLockUnlessHome();
        }
    }
}
