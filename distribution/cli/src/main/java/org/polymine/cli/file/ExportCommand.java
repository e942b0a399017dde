package org.polymine.cli.file;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.ResultFiles;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.export.pmml.PmmlExport;
import org.polymine.engine.export.sql.SqlExport;
import org.polymine.engine.result.Outcome;
import org.polymine.service.result.ModelFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Print a saved model, with its preparation, as PMML 4.4 or as one SQL query.")
@SuppressWarnings("NullAway.Init")
public final class ExportCommand implements Callable<Integer> {
    private final Installation installation;

    @Parameters(paramLabel = "RESULT", description = "A file from mine --out, or from the console.")
    Path result;

    @Option(names = "--as", required = true, paramLabel = "pmml|sql", description = "The language.")
    ModelFormat format;

    @Option(names = "--table", paramLabel = "NAME", description = "The table that the SQL reads (default: input).")
    String table = SqlExport.DEFAULT_TABLE;

    public ExportCommand(Installation installation) {
        this.installation = installation;
    }

    @Override
    public Integer call() throws IOException {
        try (ResultFiles files = new ResultFiles(installation)) {
            Outcome mined = files.open(result);
            Terminal.results()
                    .append(
                            format == ModelFormat.PMML
                                    ? PmmlExport.write(mined.requireModel(), mined.algorithm())
                                    : SqlExport.write(mined.requireModel(), mined.algorithm(), table))
                    .flush();
        }
        return 0;
    }
}
