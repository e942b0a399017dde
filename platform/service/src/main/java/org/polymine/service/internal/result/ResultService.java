package org.polymine.service.internal.result;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.engine.json.Json;
import org.polymine.engine.result.ResultFile;
import org.polymine.engine.result.StoredResult;
import org.polymine.metadata.run.StepResult;
import org.polymine.service.NotFoundException;
import org.polymine.service.account.Caller;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.home.Paging;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.table.Exports;
import org.polymine.service.result.PartQuery;
import org.polymine.service.result.ResultDetails;
import org.polymine.service.result.ResultId;
import org.polymine.service.result.ResultInfo;
import org.polymine.service.result.Results;
import org.polymine.service.table.ExportFormat;
import org.polymine.warehouse.store.Filter;
import org.polymine.warehouse.store.Sort;
import org.polymine.warehouse.store.StoredTable;
import org.polymine.warehouse.store.TableQuery;

/** {@link Results} from the folders of successful runs. DuckDB does the filtering, sorting and paging. */
public final class ResultService implements Results {
    private static final int RESULTS_KEPT_OPEN = 8;

    private record Opened(ResultInfo info, Path folder, StoredResult result) {
        StoredTable part(String name) {
            return result.parts().stream()
                    .filter(part -> part.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new NotFoundException("The result has no part '" + name + "'. It has "
                            + result.parts().stream()
                                    .map(StoredResult.StoredPart::name)
                                    .collect(joining(", ")) + "."))
                    .table();
        }
    }

    private final Storage storage;
    private final Rights rights;
    /** A grid asks for page after page of one result, which never changes. The least recently used comes first. */
    private final Map<ResultId, Opened> opened = new LinkedHashMap<>(16, 0.75f, true);

    public ResultService(Storage storage, Rights rights) {
        this.storage = storage;
        this.rights = rights;
    }

    @Override
    public List<ResultInfo> list(Caller caller, int offset, int limit) {
        rights.requireUser(caller);
        Paging.check(offset, limit);
        return storage.metadata().call(metadata -> metadata.results().page(offset, limit)).stream()
                .map(ResultService::describe)
                .toList();
    }

    @Override
    public long count(Caller caller) {
        rights.requireUser(caller);
        return storage.metadata().call(metadata -> metadata.results().count());
    }

    @Override
    public ResultDetails get(Caller caller, ResultId id) {
        Opened open = open(caller, id);
        return new ResultDetails(
                open.info(),
                open.result().warnings(),
                open.result().parts().stream()
                        .map(part -> new ResultDetails.PartInfo(
                                part.name(),
                                ResultDetails.Form.valueOf(part.form().name()),
                                part.table().schema(),
                                part.table().rows()))
                        .toList());
    }

    @Override
    public long countRows(Caller caller, ResultId id, String part, PartQuery query) {
        Opened open = open(caller, id);
        return storage.warehouse().count(open.folder(), open.part(part), translate(query));
    }

    @Override
    public Table rows(Caller caller, ResultId id, String part, PartQuery query, long offset, int limit) {
        Opened open = open(caller, id);
        Paging.check(offset, limit);
        return storage.warehouse().page(open.folder(), open.part(part), translate(query), offset, limit);
    }

    @Override
    public void export(
            Caller caller, ResultId id, String part, PartQuery query, ExportFormat format, OutputStream out) {
        Opened open = open(caller, id);
        Exports.write(storage.warehouse().open(open.folder(), open.part(part), translate(query)), format, out);
    }

    @Override
    public void download(Caller caller, ResultId id, OutputStream out) {
        try {
            ResultFile.pack(open(caller, id).folder(), out);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private synchronized Opened open(Caller caller, ResultId id) {
        rights.requireUser(caller);
        Opened result = opened.computeIfAbsent(id, this::read);
        if (opened.size() > RESULTS_KEPT_OPEN) {
            opened.remove(opened.keySet().iterator().next());
        }
        return result;
    }

    private Opened read(ResultId id) {
        StepResult record = storage
                .metadata()
                .call(metadata -> metadata.results().of(id.run()))
                .stream()
                .filter(result -> result.step().equals(id.step()))
                .findFirst()
                .orElseThrow(() ->
                        new NotFoundException("Run " + id.run() + " has no result for a step '" + id.step() + "'."));
        Path folder = storage.folders().results(id.run()).resolve(record.folder());
        try {
            return new Opened(describe(record), folder, StoredResult.read(folder));
        } catch (IOException | IllegalArgumentException damaged) {
            throw new RefusedException(
                    "The files of this result are missing or damaged. Restore them, or run the task again.", damaged);
        }
    }

    private static TableQuery translate(PartQuery query) {
        List<Filter> filters = new ArrayList<>();
        query.atLeast().forEach((column, bound) -> filters.add(new Filter.AtLeast(column, bound)));
        query.contains().forEach((column, text) -> filters.add(new Filter.Contains(column, text)));
        query.items()
                .forEach(item -> filters.add(
                        item.present()
                                ? new Filter.HasItem(item.columns(), item.item())
                                : new Filter.LacksItem(item.columns(), item.item())));
        return new TableQuery(
                filters, query.sortBy() == null ? List.of() : List.of(new Sort(query.sortBy(), query.descending())));
    }

    private static ResultInfo describe(StepResult result) {
        return new ResultInfo(
                new ResultId(result.run(), result.step()),
                result.task(),
                result.kind(),
                result.algorithm(),
                result.created(),
                Json.read(result.summary(), Summary.class).figures());
    }
}
