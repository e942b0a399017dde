package org.polymine.cli.home;

import org.polymine.cli.terminal.Installation;
import picocli.CommandLine.Command;

@Command(description = "")
public final class AlertCommands {
    final Installation installation;

    public AlertCommands(Installation installation) {
        this.installation = installation;
    }
}
