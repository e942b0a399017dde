package org.polymine.service.internal.run;

import java.util.List;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.run.Run;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.internal.catalog.Dependents;
import org.polymine.service.internal.home.Folders;

/** Deletes what runs have stored. Their records and their lineage stay. */
public final class RunResults {
    private RunResults() {}

    /** A run, its replays and its rehearsals, and theirs. */
    public static List<Run> withRepeats(Metadata metadata, Run run) {
        return Stream.concat(
                        Stream.of(run),
                        metadata.runs().repeating(run).stream()
                                .flatMap(repeat -> withRepeats(metadata, repeat).stream()))
                .toList();
    }

    /** Those of its repeats too, which hold the same. Returns the runs whose files can then be deleted. */
    public static List<Run> forget(Metadata metadata, Run run) {
        List<Run> runs = withRepeats(metadata, run);
        for (Run each : runs) {
            if (each.ended() == null) {
                throw new RefusedException("Run " + each.number() + " has not ended. Wait for it, or cancel it.");
            }
            Dependents.refuseAny(
                    "A result of run " + each.number(),
                    metadata.models().madeBy(each.number()).stream()
                            .map(model -> new ObjectRef(ObjectKind.MODEL, model.reference()))
                            .toList(),
                    "Remove those versions first.");
            metadata.runs().deleteResults(each);
        }
        return runs;
    }

    /** The log too, which may quote rows. */
    public static void deleteFiles(Folders folders, Run run) {
        Folders.delete(folders.results(run.number()));
        Folders.delete(folders.log(run.number()));
    }
}
