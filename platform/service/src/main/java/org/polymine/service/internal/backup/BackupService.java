package org.polymine.service.internal.backup;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.polymine.service.account.Caller;
import org.polymine.service.backup.Backups;
import org.polymine.service.backup.Damage;
import org.polymine.service.backup.HomeCheck;
import org.polymine.service.config.Configuration;
import org.polymine.service.internal.home.Storage;

/** {@link Backups} of an open home. */
public record BackupService(Storage storage, Configuration settings, String platformVersion) implements Backups {
    @Override
    public void write(Caller caller, boolean skipDamaged, OutputStream out) {
        try (Snapshot snapshot = new Snapshot(storage)) {
            List<Holding> holdings = snapshot.take(settings.filesInHome());
            new BackupWriter(snapshot.root(), skipDamaged, out).write(holdings, Instant.now(), platformVersion);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public HomeCheck check(Caller caller) {
        Path home = storage.folders().home();
        List<Damage> damage = new ArrayList<>();
        try {
            storage.metadata()
                    .faults()
                    .forEach(
                            fault -> damage.add(new Damage("", "metadata", "metadata", "fails its check in " + fault)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        int files = 0;
        Map<Holding, List<Damage>> found = new LinkedHashMap<>();
        for (Holding holding : storage.metadata().call(Holding::listedIn)) {
            Consumer<Damage> note = each ->
                    found.computeIfAbsent(holding, first -> new ArrayList<>()).add(each);
            for (Holding file : holding.filesUnder(home, note)) {
                file.inspect(home).ifPresent(note);
                files++;
            }
        }
        // What was deleted meanwhile is not missing.
        Set<String> stillListed = found.isEmpty()
                ? Set.of()
                : storage.metadata().call(Holding::listedIn).stream()
                        .map(Holding::path)
                        .collect(toSet());
        found.keySet().removeIf(holding -> !stillListed.contains(holding.path()));
        found.values().forEach(damage::addAll);
        return new HomeCheck(files, damage);
    }
}
