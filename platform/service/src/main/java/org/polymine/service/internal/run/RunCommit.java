package org.polymine.service.internal.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.polymine.engine.json.Json;
import org.polymine.engine.result.StoredResult;
import org.polymine.engine.task.Step;
import org.polymine.engine.task.Task;
import org.polymine.engine.worker.Plan;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.table.TableContent;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.result.Summary;
import org.polymine.service.internal.table.StoredTables;
import org.polymine.warehouse.store.DataFile;
import org.polymine.warehouse.store.DurableFiles;
import org.polymine.warehouse.store.StoredTable;

/** Takes in what a worker wrote. The results, the published tables and the run's success are one transaction. */
final class RunCommit {
    private final Storage storage;
    private final Run run;
    private final List<Consumer<Metadata>> records = new ArrayList<>();

    private RunCommit(Storage storage, Run run) {
        this.storage = storage;
        this.run = run;
    }

    static void commit(Storage storage, Run run, Task task, StepStates steps) throws IOException {
        RunCommit commit = new RunCommit(storage, run);
        for (int position = 0; position < task.steps().size(); position++) {
            Step step = task.steps().get(position);
            if (step instanceof Step.Publish publish && run.purpose() == Run.Purpose.REAL) {
                commit.publish(publish, Plan.resultFolder(position));
            } else if (step.hasResult() || step instanceof Step.Publish) {
                commit.keep(step, Plan.resultFolder(position));
            }
        }
        storage.metadata().run(metadata -> {
            commit.records.forEach(record -> record.accept(metadata));
            metadata.runs().end(run, Run.State.SUCCEEDED, steps.toJson(), null);
        });
    }

    private void keep(Step step, String folder) throws IOException {
        StoredResult result =
                StoredResult.read(storage.folders().results(run.number()).resolve(folder));
        String summary = Json.write(new Summary(result.summary()));
        records.add(
                metadata -> metadata.results().add(run, step.name(), step.kind(), result.algorithm(), folder, summary));
    }

    private void publish(Step.Publish step, String folderName) throws IOException {
        Path folder = storage.folders().results(run.number()).resolve(folderName);
        StoredTable table = StoredResult.read(folder).parts().get(0).table();
        for (DataFile file : table.files()) {
            DurableFiles.move(
                    folder.resolve(file.name()), storage.folders().warehouse().resolve(file.name()));
        }
        Folders.delete(folder);
        TableContent content = StoredTables.content(table);
        String origin = "run " + run.number() + " of " + run.task();
        records.add(metadata -> metadata.link(
                run.id(),
                metadata.tables()
                        .addVersion(step.table(), content, origin, Json.write(List.of()), run.owner())
                        .id(),
                step.name()));
    }
}
