package org.polymine.cli.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Dataset;
import org.polymine.api.RefusedException;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.OutputFile;
import org.polymine.cli.terminal.ResultFiles;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.export.XlsxExport;
import org.polymine.engine.export.pmml.PmmlExport;
import org.polymine.engine.export.pmml.RulesPmml;
import org.polymine.engine.export.sql.SqlExport;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Print a saved model, with its preparation, as PMML 4.4 or as one SQL query; or rules as PMML; or any part as XLSX.")
@SuppressWarnings("NullAway.Init")
public final class ExportCommand implements Callable<Integer> {
    private final Installation installation;

    enum Language {
        PMML,
        SQL,
        XLSX
    }

    @Parameters(paramLabel = "RESULT", description = "A file from mine --out, or from the console.")
    Path result;

    @Option(names = "--as", required = true, paramLabel = "pmml|sql|xlsx", description = "The form.")
    Language language;

    @Option(names = "--table", paramLabel = "NAME", description = "The table that the SQL reads (default: input).")
    String table = SqlExport.DEFAULT_TABLE;

    @Option(
            names = "--part",
            paramLabel = "NAME",
            description = "The part that the workbook holds (default: the main one).")
    @Nullable
    String part;

    @Option(names = "--out", paramLabel = "FILE", description = "Write to this file. A workbook needs one.")
    @Nullable
    Path out;

    public ExportCommand(Installation installation) {
        this.installation = installation;
    }

    @Override
    public Integer call() throws IOException {
        if (out == null && language == Language.XLSX) {
            throw new RefusedException("A workbook is not text. Name its file with --out.");
        }
        try (ResultFiles files = new ResultFiles(installation)) {
            Outcome mined = files.open(result);
            if (out == null) {
                write(mined, Terminal.results());
            } else if (language == Language.XLSX) {
                Dataset rows = mined.part(
                                requireNonNullElse(part, mined.partNames().get(0)))
                        .table();
                OutputFile.checked(out, List.of(result)).write(bytes -> XlsxExport.write(rows, bytes));
            } else {
                OutputFile.checked(out, List.of(result))
                        .write(bytes -> write(mined, new BufferedWriter(new OutputStreamWriter(bytes, UTF_8))));
            }
        }
        return 0;
    }

    private void write(Outcome mined, Writer text) throws IOException {
        Optional<Part> rules = mined.parts().stream()
                .filter(each -> each.form() == Form.ASSOCIATION_RULES)
                .findFirst();
        if (rules.isPresent() && language == Language.SQL) {
            throw new RefusedException(
                    "Association rules have no SQL form. Export them as pmml or xlsx, or show them as CSV.");
        } else if (rules.isPresent()) {
            RulesPmml.write(rules.get().table(), mined.summary(), text);
        } else if (language == Language.PMML) {
            text.write(PmmlExport.write(mined.requireModel(), mined.algorithm()));
        } else {
            text.write(SqlExport.write(mined.requireModel(), mined.algorithm(), table));
        }
        text.flush();
    }
}
