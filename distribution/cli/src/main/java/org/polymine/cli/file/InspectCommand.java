package org.polymine.cli.file;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Reading;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.input.Roles;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import org.polymine.warehouse.read.ColumnProfile;
import org.polymine.warehouse.read.SourceFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Show how a file is read.", sortOptions = false)
@SuppressWarnings("NullAway.Init")
public final class InspectCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "Delimited text, baskets, XLSX, ARFF, SAS, Parquet or JSON Lines.")
    Path file;

    @Mixin
    Output output = new Output();

    @Mixin
    Reading reading = new Reading();

    @Override
    public Integer call() throws IOException {
        SourceFile source = reading.open(file);
        Schema schema = Roles.assign(source.schema(), reading.roles());
        Map<String, Number> summary = new LinkedHashMap<>();
        summary.put("rows", source.rowCount());
        summary.put("columns", schema.fields().size());
        schema.fields().stream()
                .filter(field -> field.type() == FieldType.ITEMS)
                .findFirst()
                .ifPresent(items -> {
                    summary.put("baskets", source.rowCount());
                    summary.put("items", items.labels().size());
                });
        Table columns = new Listing<>(source.profile())
                .text("name", ColumnProfile::name)
                .text("type", column -> schema.field(column.name()).type().id())
                .text("role", column -> schema.field(column.name()).role().id())
                .number("missing", column -> (double) column.missing())
                .number("distinct", column -> (double) column.distinct())
                .table();
        List<Map.Entry<String, String>> settings = List.copyOf(source.settings().entrySet());
        Terminal.say("Read with "
                + settings.stream()
                        .map(setting -> setting.getKey() + " " + setting.getValue())
                        .collect(joining(", ")) + ".");
        output.print(new Outcome(
                "inspect",
                summary,
                List.of(),
                null,
                List.of(
                        new Part("columns", Form.TABLE, columns),
                        new Part("rows", Form.TABLE, source),
                        new Part(
                                "settings",
                                Form.TABLE,
                                new Listing<>(settings)
                                        .text("name", Map.Entry::getKey)
                                        .text("value", Map.Entry::getValue)
                                        .table()))));
        return 0;
    }
}
