package org.polymine.service.internal.model;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import org.polymine.engine.json.Json;
import org.polymine.engine.worker.Plan;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.model.ModelVersion;
import org.polymine.metadata.run.StepResult;
import org.polymine.service.NotFoundException;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.result.ResultId;

/** Finds and adds models' versions, within a caller's transaction. */
public record Registry(Metadata metadata) {
    /** The newest first, and never empty. */
    List<ModelVersion> versions(String name) {
        List<ModelVersion> versions = metadata.models().versions(name);
        if (versions.isEmpty()) {
            throw new NotFoundException(
                    "There is no model '" + name + "'. Name one from a result, or with a register step.");
        }
        return versions;
    }

    /** Those that have been champion and were not rolled back, the present one first. */
    static List<ModelVersion> champions(List<ModelVersion> versions) {
        return versions.stream()
                .filter(version -> version.promotion() > 0)
                .sorted(Comparator.comparingInt(ModelVersion::promotion).reversed())
                .toList();
    }

    static String nameIn(String reference) {
        return reference.replaceFirst("(?s)@.*", "").strip();
    }

    /** {@code NAME} is its champion. */
    public ModelVersion find(String reference) {
        String name = nameIn(reference);
        List<ModelVersion> versions = versions(name);
        if (!reference.contains("@")) {
            return champions(versions).get(0);
        }
        String number = reference.substring(reference.indexOf('@') + 1).strip();
        return versions.stream()
                .filter(version -> Integer.toString(version.version()).equals(number))
                .findFirst()
                .orElseThrow(() ->
                        new NotFoundException("The model '" + name + "' has no version " + number + ". It has "
                                + versions.stream()
                                        .limit(20)
                                        .map(version -> Integer.toString(version.version()))
                                        .collect(joining(", "))
                                + "."));
    }

    public ModelVersion add(String name, StepResult result, ModelOutline outline, boolean champion, String owner) {
        boolean first = metadata.models().versions(name).isEmpty();
        ModelVersion version = metadata.models().add(name, result.run(), result.step(), Json.write(outline), owner);
        metadata.link(result.id(), version.id(), null);
        if (champion || first) {
            metadata.models().promote(version);
        }
        return version;
    }

    public StepResult result(ResultId id) {
        return metadata.results().of(id.run()).stream()
                .filter(result -> result.step().equals(id.step()))
                .findFirst()
                .orElseThrow(() ->
                        new NotFoundException("Run " + id.run() + " has no result for a step '" + id.step() + "'."));
    }

    StepResult resultOf(ModelVersion version) {
        return result(new ResultId(version.run(), version.step()));
    }

    /** As a worker needs it. */
    public Plan.Model toPlan(ModelVersion version, Folders folders) {
        return ModelOutline.of(version)
                .toPlan(folders.results(version.run()).resolve(resultOf(version).folder()), version);
    }
}
