package org.polymine.service.internal.load;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.engine.input.CodeColumns;
import org.polymine.engine.json.Json;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import org.polymine.engine.result.StoredResult;
import org.polymine.engine.task.Load;
import org.polymine.engine.task.Step;
import org.polymine.engine.task.Task;
import org.polymine.metadata.Metadata;
import org.polymine.service.internal.connection.Databases;
import org.polymine.service.internal.home.Descriptions;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.table.StoredTables;
import org.polymine.warehouse.jdbc.Queries;
import org.polymine.warehouse.jdbc.Watermark;
import org.polymine.warehouse.read.ReadOptions;
import org.polymine.warehouse.read.SourceFile;
import org.polymine.warehouse.store.Relation;
import org.polymine.warehouse.store.Relations;
import org.polymine.warehouse.store.StoredTable;

/** Reads files and databases into the scratch folder. The caller moves or deletes what it gets. */
public final class Fetcher {
    private final Storage storage;
    private final Databases databases;
    private final AllowedFolders allowed;

    /** The table that rows will be appended to, whose types they are read with. */
    public record Destination(StoredTable table, @Nullable String watermark) {
        public static Optional<Destination> of(Metadata metadata, String table, Load load) {
            return metadata.tables()
                    .latest(table)
                    .filter(latest -> load.mode() == Load.Mode.APPEND)
                    .map(latest -> new Destination(StoredTables.load(metadata, latest), load.watermark()));
        }
    }

    public Fetcher(Storage storage, Databases databases, AllowedFolders allowed) {
        this.storage = storage;
        this.databases = databases;
        this.allowed = allowed;
    }

    public AllowedFolders allowed() {
        return allowed;
    }

    /** {@code mostRows} limits what a database sends; 0 is all. */
    public Fetched forStep(Task task, Step.Source source, int mostRows, Errand errand) {
        Optional<Destination> destination = onlyTaker(task, source)
                .flatMap(publish ->
                        storage.metadata().call(metadata -> Destination.of(metadata, publish.table(), publish.load())));
        if (source.connection() != null) {
            return fromDatabase(source.connection(), source.subject(), source.read(), destination, mostRows, errand);
        }
        try {
            return fromFile(
                    allowed.find(source.subject()), source.subject(), source.read(), source.roles(), destination);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The publish step that takes a step's rows, where only tests of single rows come between and nothing else takes them. */
    private static Optional<Step.Publish> onlyTaker(Task task, Step from) {
        List<Step> takers = task.steps().stream()
                .filter(step -> step.needs().contains(from.name()))
                .toList();
        if (takers.size() != 1) {
            return Optional.empty();
        }
        Step taker = takers.get(0);
        return taker instanceof Step.Publish publish
                ? Optional.of(publish)
                        .filter(local -> local.connection() == null
                                && (local.part() == null || local.part().equals("rows")))
                : taker instanceof Step.Shape shape && shape.shaping().judgesRowsAlone()
                        ? onlyTaker(task, taker)
                        : Optional.empty();
    }

    public Fetched fromFile(
            Path file,
            String name,
            Map<String, String> options,
            Map<String, Role> roles,
            Optional<Destination> destination) {
        return store(destination
                .map(to -> openLike(file, name, ReadOptions.of(options), to.table()))
                .orElseGet(() -> CodeColumns.open(file, name, options, CodeColumns.byRole(roles))));
    }

    /** A stored column that has never had a value takes whatever kind the file has there. */
    private SourceFile openLike(Path file, String name, ReadOptions options, StoredTable table) {
        try {
            return SourceFile.openLike(file, name, options, table.schema());
        } catch (RefusedException unfit) {
            Set<String> blank = new Relations(storage.warehouse())
                    .blankColumns("stored", storage.folders().warehouse(), table);
            if (blank.isEmpty()) {
                throw unfit;
            }
            Schema own = SourceFile.open(file, name, options).schema();
            return SourceFile.openLike(
                    file,
                    name,
                    options,
                    new Schema(table.schema().fields().stream()
                            .map(field -> blank.contains(field.name())
                                            && own.find(field.name()).isPresent()
                                    ? own.field(field.name()).withName(field.name())
                                    : field)
                            .toList()));
        }
    }

    public Fetched fromDatabase(
            String connection,
            String source,
            Map<String, String> options,
            Optional<Destination> destination,
            int mostRows,
            Errand errand) {
        storage.disk().reserve().requireRoomFor(0);
        ReadOptions reading = ReadOptions.of(options);
        Watermark watermark = destination
                .filter(any -> mostRows == 0)
                .flatMap(this::watermark)
                .orElse(null);
        String name = Queries.isQuery(source) ? "The query's answer" : "The table '" + source + "'";
        Path spool = storage.folders().newScratchPath();
        try {
            return store(databases.read(connection, database -> {
                errand.whenGivenUp(database::abort);
                return database.read(source, watermark, mostRows, rows -> SourceFile.fetch(rows, spool, name, reading));
            }));
        } finally {
            Folders.delete(spool);
        }
    }

    private Optional<Watermark> watermark(Destination destination) {
        String column = destination.watermark();
        if (column == null || !destination.table().schema().field(column).type().isQuantity()) {
            return Optional.empty();
        }
        Relations relations = new Relations(storage.warehouse());
        Relation stored = relations.add("stored", storage.folders().warehouse(), destination.table());
        return Optional.ofNullable(relations
                        .ask("SELECT max(" + stored.column(column) + ") FROM stored")
                        .get(0)
                        .get(0))
                .map(highest -> new Watermark(column, highest));
    }

    private Fetched store(SourceFile source) {
        Path folder = storage.folders().newScratchPath();
        Outcome outcome = new Outcome(
                "source",
                Map.of("rows", source.rowCount()),
                source.notes(),
                null,
                List.of(new Part("rows", Form.TABLE, source)));
        boolean whole = false;
        try {
            StoredResult stored = StoredResult.write(outcome, folder, storage.warehouse(), UnaryOperator.identity());
            whole = !Thread.currentThread().isInterrupted();
            return new Fetched(folder, stored.parts().get(0).table(), source.notes(), source.settings());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            if (!whole) {
                Folders.delete(folder);
            }
        }
    }

    /** What a source is called in lineage. */
    public static String origin(@Nullable String connection, String source) {
        return connection == null ? source : connection + ": " + (Queries.isQuery(source) ? "query" : source);
    }

    /** Records a source, and returns its id. */
    public static long record(
            Metadata metadata, @Nullable String connection, String source, Map<String, String> settings, String owner) {
        long id = metadata.tables().addSource(origin(connection, source), Json.write(settings), owner);
        if (connection != null) {
            metadata.connections().link(connection, id);
            if (Queries.isQuery(source)) {
                metadata.catalog().describe(id, Descriptions.cut(source));
            }
        }
        return id;
    }
}
