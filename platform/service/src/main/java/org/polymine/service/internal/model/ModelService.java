package org.polymine.service.internal.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.polymine.api.RefusedException;
import org.polymine.engine.result.StoredResult;
import org.polymine.engine.score.Segments;
import org.polymine.engine.task.Names;
import org.polymine.metadata.model.ModelVersion;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.run.StepResult;
import org.polymine.service.Polymine;
import org.polymine.service.account.Caller;
import org.polymine.service.internal.catalog.Dependents;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.result.OpenedResult;
import org.polymine.service.internal.run.RunService;
import org.polymine.service.internal.task.Pins;
import org.polymine.service.internal.worker.WorkerPool;
import org.polymine.service.model.ModelInfo;
import org.polymine.service.model.Models;
import org.polymine.service.result.ResultId;

/** {@link Models} in a home's metadata. */
public final class ModelService implements Models {
    private final Storage storage;
    private final LiveScoring scoring;

    public ModelService(Storage storage, WorkerPool workers) {
        this.storage = storage;
        this.scoring = new LiveScoring(storage, workers);
    }

    @Override
    public List<ModelInfo> list(Caller caller) {
        return storage.metadata()
                .call(metadata -> metadata.models().all().stream()
                        .collect(Collectors.groupingBy(ModelVersion::name, LinkedHashMap::new, Collectors.toList()))
                        .values()
                        .stream()
                        .map(versions -> describe(new Registry(metadata), versions))
                        .toList());
    }

    @Override
    public ModelInfo get(Caller caller, String name) {
        return storage.metadata().call(metadata -> {
            Registry registry = new Registry(metadata);
            return describe(registry, registry.versions(Registry.nameIn(name)));
        });
    }

    @Override
    public ModelInfo register(Caller caller, ResultId result, String name, boolean champion, List<String> segments) {
        Names.model(name);
        Run run = storage.metadata().call(metadata -> RunService.find(metadata, result.run()));
        if (run.purpose() != Run.Purpose.REAL) {
            throw new RefusedException("Run " + run.number() + " only repeats another. Name the model of that one.");
        }
        StepResult record = storage.metadata().call(metadata -> new Registry(metadata).result(result));
        StoredResult stored = OpenedResult.read(storage.folders(), record).result();
        ModelOutline outline = ModelOutline.of(stored, result.step(), Pins.of(run))
                .withSegments(segments.isEmpty() ? segments : Segments.checked(stored.model(), segments));
        change(registry -> registry.add(name, registry.result(result), outline, champion, caller.name()));
        return get(caller, name);
    }

    @Override
    public ResultId resultOf(Caller caller, String reference) {
        ModelVersion version = storage.metadata().call(metadata -> new Registry(metadata).find(reference));
        return new ResultId(version.run(), version.step());
    }

    @Override
    public ModelInfo promote(Caller caller, String reference) {
        if (!reference.contains("@")) {
            throw new RefusedException("Name the version that is to be the champion, as " + reference + "@2.");
        }
        change(registry -> registry.metadata().models().promote(registry.find(reference)));
        return get(caller, reference);
    }

    @Override
    public ModelInfo rollBack(Caller caller, String name) {
        change(registry -> {
            List<ModelVersion> champions = Registry.champions(registry.versions(name));
            if (champions.size() < 2) {
                throw new RefusedException("The model '" + name + "' has had no champion before version "
                        + champions.get(0).version() + ". Promote another version instead.");
            }
            registry.metadata().models().demote(champions.get(0));
        });
        return get(caller, name);
    }

    @Override
    public void remove(Caller caller, String reference) {
        change(registry -> {
            List<ModelVersion> all = registry.versions(Registry.nameIn(reference));
            List<ModelVersion> going = reference.contains("@") ? List.of(registry.find(reference)) : all;
            if (going.size() < all.size()
                    && going.contains(Registry.champions(all).get(0))) {
                throw new RefusedException(
                        going.get(0).reference() + " is the champion. Promote another version first.");
            }
            Dependents.refuseAny(
                    "The model " + reference,
                    Dependents.ofModel(registry.metadata(), going, going.size() == all.size()),
                    "Change or delete those tasks, and delete those runs' results.");
            going.forEach(registry.metadata().models()::remove);
        });
    }

    @Override
    public Scores score(Caller caller, String reference, List<Map<String, String>> rows, int reasons) {
        return scoring.score(reference, rows, reasons);
    }

    private void change(Consumer<Registry> change) {
        storage.metadata().run(metadata -> change.accept(new Registry(metadata)));
        storage.changes().announce(Polymine.Topic.MODELS);
    }

    private static ModelInfo describe(Registry registry, List<ModelVersion> versions) {
        List<ModelVersion> champions = Registry.champions(versions);
        return new ModelInfo(
                versions.get(0).name(),
                champions.get(0).version(),
                champions.size() > 1 ? champions.get(1).version() : null,
                versions.stream()
                        .map(version -> {
                            ModelOutline outline = ModelOutline.of(version);
                            return new ModelInfo.Version(
                                    version.version(),
                                    OpenedResult.describe(registry.resultOf(version)),
                                    outline.target(),
                                    outline.inputs(),
                                    outline.rules(),
                                    outline.segments(),
                                    version.owner(),
                                    version.created());
                        })
                        .toList());
    }
}
