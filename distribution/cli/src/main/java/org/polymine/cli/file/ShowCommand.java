package org.polymine.cli.file;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.ResultFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Print a saved result.")
@SuppressWarnings("NullAway.Init")
public final class ShowCommand implements Callable<Integer> {
    private final Installation installation;

    @Parameters(paramLabel = "RESULT", description = "A file from mine --out, or from the console.")
    Path result;

    @Mixin
    Output output = new Output();

    public ShowCommand(Installation installation) {
        this.installation = installation;
    }

    @Override
    public Integer call() throws IOException {
        try (ResultFiles files = new ResultFiles(installation)) {
            output.print(files.open(result));
        }
        return 0;
    }
}
