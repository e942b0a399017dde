package org.polymine.cli.home;

import org.polymine.cli.terminal.Installation;
import picocli.CommandLine.Command;

@Command(description = "")
public final class ScheduleCommands {
    final Installation installation;

    public ScheduleCommands(Installation installation) {
        this.installation = installation;
    }
}
