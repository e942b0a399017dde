package org.polymine.cli.home;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Table;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.OutputFile;
import org.polymine.cli.terminal.Reading;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.json.Json;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import org.polymine.engine.task.Names;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.table.ExportFormat;
import org.polymine.service.table.TableInfo;
import org.polymine.service.table.Tables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Import, list, show, export and delete a home's tables.")
public final class TableCommands {
    private static final int ROWS_FOR_A_PERSON = 20;

    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    private record ColumnReply(String name, String type, String role) {}

    public TableCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(
            name = "import",
            description = "Make a file, or a database's rows, the next version of a table.",
            sortOptions = false)
    void importRows(
            @Parameters(
                            paramLabel = "FILE",
                            description =
                                    "Delimited text, baskets, XLSX, ARFF, SAS, Parquet or JSON Lines. With --connection, a table or a query.")
                    String source,
            @Option(names = "--as", required = true, paramLabel = "NAME", description = "The table's name.")
                    String name,
            @Option(names = "--connection", paramLabel = "NAME", description = "Read from this database.") @Nullable
                    String connection,
            @Option(names = "--append", description = "Keep the rows of the version before.") boolean append,
            @Option(
                            names = "--watermark",
                            paramLabel = "COL",
                            description = "Append only the rows that are new by this column.")
                    @Nullable
                    String watermark,
            @Option(names = "--allow-changes", description = "Replace the table even if the columns differ.")
                    boolean allowChanges,
            @Mixin Reading reading,
            @Mixin Output output)
            throws IOException {
        Path file = connection == null ? Reading.readable(Path.of(source)) : null;
        Query query = new Query(Query.table(Names.table(name)))
                .with("file", file == null ? null : file.getFileName())
                .with("connection", connection)
                .with("append", append)
                .with("watermark", watermark)
                .with("allow-changes", allowChanges);
        reading.options().forEach((key, value) -> query.with("option", key + "=" + value));
        reading.roles().forEach((column, role) -> query.with("role", column + "=" + role.id()));
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            TableInfo table = Json.read(
                    file == null
                            ? client.sendText("POST", query.toString(), source)
                            : client.text("POST", query.toString(), file),
                    TableInfo.class);
            Terminal.notes(table.notes());
            output.print(listing(List.of(table)));
        }
    }

    @Command(description = "List the tables, each at its latest version.")
    void list(@Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(listing(client.list("tables", TableInfo.class)));
        }
    }

    @Command(description = "Show a table: its parts are rows, columns and summary.")
    void show(
            @Parameters(paramLabel = "NAME[@VERSION]", description = "The latest version, unless one is named.")
                    String reference,
            @Mixin Output output)
            throws IOException {
        String address = Query.table(reference);
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            TableInfo table = client.get(address, TableInfo.class);
            String path = "tables/" + HomeClient.escaped(table.name() + "@" + table.version());
            if (output.format() != Output.Format.TABLE
                    && output.part().orElse("rows").equals("rows")) {
                RemoteRows.download(client, path + "/export", output);
                return;
            }
            List<ColumnReply> columns = client.list(path + "/columns", ColumnReply.class);
            Map<String, Number> summary = new LinkedHashMap<>();
            summary.put("version", table.version());
            summary.put("rows", table.rows());
            summary.put("columns", table.columns());
            long shown = output.part().equals(Optional.of("rows"))
                    ? table.rows()
                    : Math.min(ROWS_FOR_A_PERSON, table.rows());
            output.print(new Outcome(
                    "table",
                    summary,
                    List.of(),
                    null,
                    List.of(
                            new Part(
                                    "columns",
                                    Form.TABLE,
                                    new Listing<>(columns)
                                            .text("name", ColumnReply::name)
                                            .text("type", ColumnReply::type)
                                            .text("role", ColumnReply::role)
                                            .table()),
                            new Part("rows", Form.TABLE, RemoteRows.first(client, path, shown)))));
        }
    }

    @Command(description = "Write a table to a file, in the format that its ending names.")
    void export(
            @Parameters(
                            index = "0",
                            paramLabel = "NAME[@VERSION]",
                            description = "The latest version, unless one is named.")
                    String reference,
            @Parameters(
                            index = "1",
                            paramLabel = "FILE",
                            description = "Ending in .csv, .json, .xlsx, .arff or .parquet.")
                    Path file,
            @Option(
                            names = "--raw",
                            description = "In CSV, leave text that a spreadsheet would run as a formula as it is.")
                    boolean raw)
            throws IOException {
        String address = Query.table(reference);
        ExportFormat named =
                ExportFormat.parse(file.toString().replaceFirst(".*\\.", "").toLowerCase(Locale.ROOT));
        String format = (raw && named == ExportFormat.CSV ? ExportFormat.RAW_CSV : named).id();
        OutputFile target = OutputFile.checked(file, List.of());
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            target.write(out -> client.download(address + "/export?format=" + format, out));
        }
    }

    @Command(description = "Write a table into a database, all rows or none.", sortOptions = false)
    void send(
            @Parameters(paramLabel = "NAME[@VERSION]", description = "The latest version, unless one is named.")
                    String reference,
            @Option(
                            names = "--connection",
                            required = true,
                            paramLabel = "NAME",
                            description = "A writable connection.")
                    String connection,
            @Option(
                            names = "--as",
                            required = true,
                            paramLabel = "[SCHEMA.]TABLE",
                            description = "Created where it is not there.")
                    String table,
            @Option(
                            names = "--mode",
                            paramLabel = "create|append|replace",
                            defaultValue = "create",
                            description = "The default, create, refuses a table that is there.")
                    Tables.WriteMode mode)
            throws IOException {
        change(
                "POST",
                new Query(Query.table(reference) + "/export")
                        .with("connection", connection)
                        .with("table", table)
                        .with("mode", mode));
        Terminal.say("Wrote " + reference + " to " + table + ".");
    }

    @Command(description = "Set default roles, as one more version. Later loads take them too.")
    void roles(
            @Parameters(index = "0", paramLabel = "NAME", description = "The table.") String name,
            @Parameters(index = "1..*", arity = "1..*", paramLabel = "COL=ROLE", description = "A column and its role.")
                    List<String> roles,
            @Mixin Output output)
            throws IOException {
        output.print(listing(List.of(Json.read(
                change("POST", new Query(Query.table(name) + "/upkeep/roles").withEach("role", roles)),
                TableInfo.class))));
    }

    @Command(description = "Delete a table that nothing depends on, with all its versions.")
    void delete(@Parameters(paramLabel = "NAME", description = "The table.") String name) throws IOException {
        change("DELETE", new Query(Query.table(name)));
        Terminal.say("Deleted the table " + name + ".");
    }

    @Command(description = "Delete a table with all its versions, whatever depends on it.")
    void erase(
            @Parameters(paramLabel = "NAME", description = "The table.") String name,
            @Option(
                            names = "--with-results",
                            description = "Also delete the results and logs of the runs that read or published it.")
                    boolean results)
            throws IOException {
        List<ObjectRef> left = Json.readList(
                change("POST", new Query(Query.table(name) + "/upkeep/erase").with("results", results)),
                ObjectRef.class);
        Terminal.say("Erased the table " + name + ".");
        Terminal.notes(left.stream()
                .map(run -> "The results of " + run.phrase() + " may hold its rows. runs discard " + run.reference()
                        + " deletes them.")
                .toList());
    }

    private String change(String method, Query query) throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            return client.text(method, query.toString(), null);
        }
    }

    private static Table listing(List<TableInfo> tables) {
        return new Listing<>(tables)
                .text("name", TableInfo::name)
                .number("version", TableInfo::version)
                .number("rows", table -> (double) table.rows())
                .table();
    }
}
