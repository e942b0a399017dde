package org.polymine.service.internal.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.polymine.api.MiningFunction;
import org.polymine.engine.subject.SubjectReader;
import org.polymine.engine.task.TaskReader;
import org.polymine.service.NotFoundException;
import org.polymine.service.account.Caller;
import org.polymine.service.cube.Cubes;
import org.polymine.service.cube.SubjectInfo;
import org.polymine.service.sample.Samples;
import org.polymine.service.table.ImportRequest;
import org.polymine.service.table.TableInfo;
import org.polymine.service.table.Tables;
import org.polymine.service.task.TaskInfo;
import org.polymine.service.task.Tasks;

/** {@link Samples}, made through the same use cases as a user's own data and tasks. */
public final class SampleService implements Samples {
    /** A sample's table is {@code samples.ID}, and its task is the resource {@code ID.yaml}. */
    private record Definition(Sample sample, String fileName, Function<SyntheticData, String> generator) {}

    private static final List<Definition> DEFINITIONS = List.of(
            new Definition(
                    new Sample(
                            "baskets",
                            "What sells together",
                            "5,000 synthetic shopping baskets, mined for association rules.",
                            MiningFunction.ASSOCIATION),
                    "synthetic.basket",
                    SyntheticData::baskets),
            new Definition(
                    new Sample(
                            "churn",
                            "Who is about to leave",
                            "3,000 synthetic customers: a decision tree, cross-validated, and its scores.",
                            MiningFunction.CLASSIFICATION),
                    "synthetic-churn.csv",
                    SyntheticData::churn),
            new Definition(
                    new Sample(
                            "shoppers",
                            "Which kinds of shopper there are",
                            "2,000 synthetic shoppers, grouped into four clusters.",
                            MiningFunction.CLUSTERING),
                    "synthetic-shoppers.csv",
                    SyntheticData::shoppers));

    private final Tables tables;
    private final Tasks tasks;
    private final Cubes cubes;

    public SampleService(Tables tables, Tasks tasks, Cubes cubes) {
        this.cubes = cubes;
        this.tables = tables;
        this.tasks = tasks;
    }

    @Override
    public List<Sample> list(Caller caller) {
        return DEFINITIONS.stream().map(Definition::sample).toList();
    }

    @Override
    public synchronized TaskInfo install(Caller caller, String id) {
        Definition definition = DEFINITIONS.stream()
                .filter(candidate -> candidate.sample().id().equals(id))
                .findFirst()
                .orElseThrow(() -> new NotFoundException("There is no sample '" + id + "'."));
        addTable(
                caller,
                "samples." + id,
                definition.fileName(),
                () -> definition.generator().apply(new SyntheticData()));
        String document = document(id);
        String name = TaskReader.read(document).name();
        return tasks.list(caller).stream()
                .filter(task -> task.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseGet(() -> tasks.create(caller, document));
    }

    @Override
    public synchronized SubjectInfo installSubject(Caller caller) {
        SyntheticRetail.tables()
                .forEach(
                        (name, rows) -> addTable(caller, "samples.retail_" + name, "synthetic-" + name + ".csv", rows));
        String document = document("retail");
        String name = SubjectReader.read(document).name();
        return cubes.subjects(caller).stream()
                .filter(subject -> subject.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseGet(() -> cubes.create(caller, document));
    }

    private void addTable(Caller caller, String table, String fileName, Supplier<String> content) {
        if (tables.list(caller).stream().map(TableInfo::name).noneMatch(table::equalsIgnoreCase)) {
            tables.importUpload(
                    caller,
                    tables.upload(
                            caller,
                            fileName,
                            new ByteArrayInputStream(content.get().getBytes(UTF_8))),
                    new ImportRequest(table, false, Map.of(), Map.of()));
        }
    }

    private static String document(String id) {
        try (InputStream resource = requireNonNull(SampleService.class.getResourceAsStream(id + ".yaml"))) {
            return new String(resource.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
