package org.polymine.service.internal.cube;

import static java.util.Objects.requireNonNull;

import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.engine.subject.Subject;
import org.polymine.engine.subject.SubjectReader;
import org.polymine.engine.task.Names;
import org.polymine.engine.work.Failures;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.subject.SavedSubject;
import org.polymine.service.NotFoundException;
import org.polymine.service.Polymine;
import org.polymine.service.account.Caller;
import org.polymine.service.cube.ChangeMemo;
import org.polymine.service.cube.ChangeQuery;
import org.polymine.service.cube.CrossTable;
import org.polymine.service.cube.CubeInfo;
import org.polymine.service.cube.CubeQuery;
import org.polymine.service.cube.Cubes;
import org.polymine.service.cube.SubjectInfo;
import org.polymine.service.internal.home.Descriptions;
import org.polymine.service.internal.home.Paging;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.table.Exports;
import org.polymine.service.internal.worker.WorkerPool;
import org.polymine.service.table.ExportFormat;
import org.polymine.service.task.ItemGroups;
import org.polymine.warehouse.store.Relation;
import org.polymine.warehouse.store.Relations;

/** {@link Cubes} on a home's warehouse. Nothing is aggregated in advance. */
public final class CubeService implements Cubes {
    private final Storage storage;
    private final DimensionKeys keys;
    private final Explanations explanations;

    private record Opened(Star star, Relations relations) {}

    public CubeService(Storage storage, WorkerPool workers) {
        this.explanations = new Explanations(storage, workers);
        this.storage = storage;
        this.keys = new DimensionKeys(storage);
    }

    @Override
    public List<SubjectInfo> subjects(Caller caller) {
        return storage.metadata().call(metadata -> metadata.subjects().all()).stream()
                .map(saved -> describe(saved.document()))
                .toList();
    }

    @Override
    public SubjectInfo subject(Caller caller, String name) {
        return describe(
                storage.metadata().call(metadata -> find(metadata, name)).document());
    }

    static SavedSubject find(Metadata metadata, String name) {
        return metadata.subjects()
                .find(Names.word("subject", name))
                .orElseThrow(() -> new NotFoundException(
                        "There is no subject '" + name + "'. Save it first, or see the list of subjects."));
    }

    private static SubjectInfo describe(String document) {
        Subject subject = SubjectReader.read(document);
        return new SubjectInfo(
                subject.name(),
                subject.description(),
                document,
                subject.cubes().stream()
                        .map(cube -> new SubjectInfo.CubeOutline(
                                subject.name() + "." + cube.name(),
                                cube.description(),
                                cube.facts(),
                                cube.dimensions().stream()
                                        .map(Subject.Dimension::name)
                                        .toList(),
                                cube.measures().stream()
                                        .map(Subject.Measure::name)
                                        .toList()))
                        .toList());
    }

    @Override
    public List<String> check(Caller caller, String document) {
        List<String> problems = new ArrayList<>();
        noting(problems, () -> {
            Subject subject = SubjectReader.read(document);
            subject.shared()
                    .forEach(shared -> noting(
                            problems, () -> Star.within("Dimension '" + shared.name() + "'", () -> check(shared))));
            if (problems.isEmpty()) {
                subject.cubes()
                        .forEach(cube -> noting(
                                problems,
                                () -> Star.within(
                                        "Cube '" + cube.name() + "'",
                                        () -> open(storage.metadata()
                                                .call(metadata -> new Star(metadata, subject.name(), cube))))));
            }
        });
        return problems;
    }

    private void check(Subject.Dimension shared) {
        Subject.Lookup lookup = requireNonNull(shared.lookup());
        Star.Source table = storage.metadata().call(metadata -> Star.source(metadata, lookup.table(), shared.name()));
        shared.levels().forEach(table.stored().schema()::indexOf);
        keys.requireUnique(table, lookup.key());
    }

    private static void noting(List<String> problems, Runnable check) {
        try {
            check.run();
        } catch (RefusedException refusal) {
            problems.add(Failures.describe(refusal));
        }
    }

    @Override
    public SubjectInfo create(Caller caller, String document) {
        return save(caller, document, false);
    }

    @Override
    public SubjectInfo save(Caller caller, String document) {
        return save(caller, document, true);
    }

    private SubjectInfo save(Caller caller, String document, boolean mayReplace) {
        List<String> problems = check(caller, document);
        if (!problems.isEmpty()) {
            throw new RefusedException(String.join("\n", problems));
        }
        Subject subject = SubjectReader.read(document);
        storage.metadata().run(metadata -> {
            if (metadata.subjects().find(subject.name()).isPresent() && !mayReplace) {
                throw new RefusedException(
                        "There is a subject called '" + subject.name() + "' already. Choose another name.");
            }
            store(metadata, subject, document, caller);
        });
        storage.changes().announce(Polymine.Topic.SUBJECTS);
        return describe(document);
    }

    public static void store(Metadata metadata, Subject subject, String document, Caller caller) {
        Map<String, String> cubes = new LinkedHashMap<>();
        subject.cubes()
                .forEach(cube -> cubes.put(
                        cube.name(),
                        about(
                                cube.description(),
                                "Measures",
                                cube.measures().stream()
                                        .map(Subject.Measure::name)
                                        .toList())));
        Map<String, String> dimensions = new LinkedHashMap<>();
        Stream.concat(subject.shared().stream(), subject.cubes().stream().flatMap(cube -> cube.dimensions().stream()))
                .forEach(dimension -> dimensions.putIfAbsent(
                        dimension.name(), about(dimension.description(), "Levels", dimension.levels())));
        metadata.subjects()
                .save(
                        new SavedSubject(subject.name(), document),
                        Descriptions.cut(subject.description()),
                        cubes,
                        dimensions,
                        caller.name());
    }

    /** With its parts, so that a search finds it by them. */
    private static String about(String description, String kind, List<String> parts) {
        return Descriptions.cut((description + " " + kind + ": " + String.join(", ", parts) + ".").strip());
    }

    @Override
    public void delete(Caller caller, String subject) {
        storage.metadata()
                .run(metadata ->
                        metadata.subjects().delete(find(metadata, subject).name()));
        storage.changes().announce(Polymine.Topic.SUBJECTS);
    }

    @Override
    public Map<String, Object> outline(Caller caller, String document) {
        return SubjectReader.outline(document);
    }

    @Override
    public Map<String, ItemGroups> hierarchies(Caller caller) {
        Map<String, ItemGroups> all = new LinkedHashMap<>();
        subjects(caller).forEach(subject -> all.putAll(Hierarchies.of(SubjectReader.read(subject.document()))));
        return all;
    }

    @Override
    public CubeInfo get(Caller caller, String cube) {
        return storage.metadata().call(metadata -> Star.find(metadata, cube)).describe();
    }

    @Override
    public CrossTable query(Caller caller, CubeQuery query) {
        Opened cube = cubeOf(query);
        return new Rollup(cube.star(), cube.relations(), query).compute();
    }

    @Override
    public List<String> members(Caller caller, CubeQuery query, String name, String text, int offset, int limit) {
        Opened cube = cubeOf(query);
        Paging.check(offset, limit);
        return members(cube, query, name, text, " LIMIT " + limit + " OFFSET " + offset);
    }

    private static List<String> members(Opened cube, CubeQuery query, String name, String text, String page) {
        return cube.relations().ask(membersOf(cube, query, name, text) + " ORDER BY k NULLS LAST" + page).stream()
                .map(row -> String.valueOf(row.get(0)))
                .toList();
    }

    @Override
    public long countMembers(Caller caller, CubeQuery query, String name, String text) {
        Opened cube = cubeOf(query);
        return cube.relations().count(membersOf(cube, query, name, text));
    }

    private static String membersOf(Opened cube, CubeQuery query, String name, String text) {
        Level level = cube.star().level(name);
        Map<String, List<String>> others = new LinkedHashMap<>(query.where());
        others.keySet().removeIf(other -> cube.star().level(other).equals(level));
        return "SELECT coalesce(" + level.label("k") + ", '" + CubeQuery.UNKNOWN
                + "') AS member FROM (SELECT DISTINCT " + level.key("v")
                + " AS k FROM (SELECT DISTINCT " + level.column() + " AS v"
                + cube.star().slice(List.of(level), others) + ")) WHERE contains(lower(member), lower"
                + Relation.literal(text) + ")";
    }

    @Override
    public ChangeMemo explain(Caller caller, ChangeQuery query) {
        Opened cube = cubeOf(query.cell());
        Change change = Change.settle(
                cube.star(),
                query,
                (level, where) -> members(
                        cube,
                        new CubeQuery(query.cell().cube(), List.of(), List.of(), List.of(), where),
                        level.name(),
                        "",
                        " LIMIT " + MAX_CELLS));
        return explanations.of(change, cube.relations());
    }

    @Override
    public void export(Caller caller, CubeQuery query, boolean totals, ExportFormat format, OutputStream out) {
        Exports.write(storage, query(caller, query).flatten(totals), format, out);
    }

    @Override
    public long countFacts(Caller caller, CubeQuery query) {
        Opened cube = cubeOf(query);
        return cube.relations().count("SELECT 1" + cube.star().slice(List.of(), query.where()));
    }

    @Override
    public Table facts(Caller caller, CubeQuery query, long offset, int limit) {
        Opened cube = cubeOf(query);
        Paging.check(offset, limit);
        return cube.relations()
                .page(
                        cube.star().factSchema(),
                        factsInOrder(cube.star(), query) + " LIMIT " + limit + " OFFSET " + offset,
                        limit);
    }

    @Override
    public void exportFacts(Caller caller, CubeQuery query, ExportFormat format, OutputStream out) {
        Opened cube = cubeOf(query);
        String facts = factsInOrder(cube.star(), query);
        Exports.write(
                storage,
                cube.relations()
                        .rows(
                                cube.star().factSchema(),
                                facts,
                                cube.relations().count("SELECT 1" + cube.star().slice(List.of(), query.where()))),
                format,
                out);
    }

    private static String factsInOrder(Star star, CubeQuery query) {
        String facts = star.facts().relation().sql();
        return star.factQuery(facts + ".* EXCLUDE (" + Relation.PLACE + ")", query.where()) + " ORDER BY " + facts + "."
                + Relation.PLACE;
    }

    private Opened cubeOf(CubeQuery query) {
        return open(storage.metadata().<Star>call(metadata -> Star.find(metadata, query.cube())));
    }

    private Opened open(Star star) {
        Relations relations = new Relations(storage.warehouse());
        star.joins().forEach(join -> keys.requireUnique(join.source(), join.key()));
        Stream.concat(Stream.of(star.facts()), star.joins().stream().map(Star.Join::source))
                .forEach(table ->
                        relations.add(table.relation().name(), storage.folders().warehouse(), table.stored()));
        return new Opened(star, relations);
    }
}
