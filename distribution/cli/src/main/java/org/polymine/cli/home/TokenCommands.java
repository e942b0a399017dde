package org.polymine.cli.home;

import org.polymine.cli.terminal.Installation;
import picocli.CommandLine.Command;

@Command(description = "")
public final class TokenCommands {
    final Installation installation;

    public TokenCommands(Installation installation) {
        this.installation = installation;
    }
}
