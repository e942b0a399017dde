package org.polymine.cli.home;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Table;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.task.Names;
import org.polymine.service.cube.ChangeMemo;
import org.polymine.service.cube.CrossTable;
import org.polymine.service.cube.SubjectInfo;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "List, query and explain a home's cubes.")
public final class CubeCommands {
    private static final String CUBE = "SUBJECT.CUBE";
    private static final String WHERE = "Keep this member; may repeat.";
    private static final int FACTS_FOR_A_PERSON = 20;

    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    public CubeCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(description = "List the cubes.")
    void list(@Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(listing(client.list("cubes", SubjectInfo.CubeOutline.class)));
        }
    }

    @Command(description = "Print a cross-table.", sortOptions = false)
    void query(
            @Parameters(paramLabel = CUBE, description = "The cube.") String cube,
            @Option(names = "--row", paramLabel = "LEVEL", description = "As DIMENSION.LEVEL; may repeat.") @Nullable
                    List<String> rows,
            @Option(names = "--column", paramLabel = "LEVEL", description = "Likewise.") @Nullable List<String> columns,
            @Option(names = "--measure", paramLabel = "NAME", description = "May repeat (default: all).") @Nullable
                    List<String> measures,
            @Option(names = "--where", paramLabel = "LEVEL=MEMBER", description = WHERE) @Nullable List<String> where,
            @Option(names = "--totals", description = "Add totals to CSV and JSON, as a person always gets them.")
                    boolean totals,
            @Mixin Output output)
            throws IOException {
        Query query = slice(cube, output.format() == Output.Format.TABLE ? "cells" : "cells/export", where)
                .withEach("row", requireNonNullElse(rows, List.of()))
                .withEach("column", requireNonNullElse(columns, List.of()))
                .withEach("measure", requireNonNullElse(measures, List.of()));
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            if (output.format() == Output.Format.TABLE) {
                output.print(client.get(query.toString(), CrossTable.class).flatten(true));
            } else {
                RemoteRows.download(client, query.with("totals", totals), output);
            }
        }
    }

    @Command(description = "Print the facts of a slice with their members: the first, or as CSV or JSON all.")
    void facts(
            @Parameters(paramLabel = CUBE, description = "The cube.") String cube,
            @Option(names = "--where", paramLabel = "LEVEL=MEMBER", description = WHERE) @Nullable List<String> where,
            @Mixin Output output)
            throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            if (output.format() == Output.Format.TABLE) {
                output.print(client.firstRows(slice(cube, "facts/rows", where), FACTS_FOR_A_PERSON)
                        .table());
            } else {
                RemoteRows.download(client, slice(cube, "facts/export", where), output);
            }
        }
    }

    @Command(
            description = "Say what moved a measure between two periods: parts memo and contributions.",
            sortOptions = false)
    void explain(
            @Parameters(paramLabel = CUBE, description = "The cube.") String cube,
            @Option(
                            names = "--measure",
                            paramLabel = "NAME",
                            description = "A sum, a count or an average (default: the first).")
                    @Nullable
                    String measure,
            @Option(names = "--where", paramLabel = "LEVEL=MEMBER", description = WHERE) @Nullable List<String> where,
            @Option(
                            names = "--before",
                            paramLabel = "MEMBER",
                            description = "The earlier period (default: the one before).")
                    @Nullable
                    String before,
            @Option(
                            names = "--after",
                            paramLabel = "MEMBER",
                            description =
                                    "The later period (default: the slice's own, else the one after --before, or the last).")
                    @Nullable
                    String after,
            @Option(
                            names = "--level",
                            paramLabel = "LEVEL",
                            description = "The periods' level, where it is not one of dates.")
                    @Nullable
                    String level,
            @Mixin Output output)
            throws IOException {
        Query query = slice(cube, "change", where)
                .with("measure", measure)
                .with("level", level)
                .with("before", before)
                .with("after", after);
        ChangeMemo memo;
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            memo = client.get(query.toString(), ChangeMemo.class);
        }
        if (output.isForPerson()) {
            for (ChangeMemo.Line line : memo.lines()) {
                Terminal.println(line.text());
            }
            return;
        }
        Map<String, Table> parts = new LinkedHashMap<>();
        parts.put(
                "memo",
                new Listing<>(memo.lines())
                        .text("kind", ChangeMemo.Line::kind)
                        .text("sentence", ChangeMemo.Line::text)
                        .table());
        parts.put(
                "contributions",
                new Listing<>(memo.contributions())
                        .text("segment", ChangeMemo.Contribution::segment)
                        .number("before", each -> requireNonNullElse(each.before(), Double.NaN))
                        .number("after", each -> requireNonNullElse(each.after(), Double.NaN))
                        .number("contribution", ChangeMemo.Contribution::change)
                        .table());
        output.print(parts);
    }

    private static Query slice(String cube, String view, @Nullable List<String> where) {
        Stream.of(cube.split("\\.", 2)).forEach(name -> Names.word("subject or a cube", name));
        return new Query("cubes/" + HomeClient.escaped(cube) + "/" + view)
                .withEach("where", requireNonNullElse(where, List.of()));
    }

    static Table listing(List<SubjectInfo.CubeOutline> cubes) {
        return new Listing<>(cubes)
                .text("name", SubjectInfo.CubeOutline::name)
                .text("facts", SubjectInfo.CubeOutline::facts)
                .text("dimensions", cube -> String.join(", ", cube.dimensions()))
                .text("measures", cube -> String.join(", ", cube.measures()))
                .table();
    }
}
