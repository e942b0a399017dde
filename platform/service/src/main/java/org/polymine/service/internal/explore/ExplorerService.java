package org.polymine.service.internal.explore;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Baskets;
import org.polymine.metadata.table.TableVersion;
import org.polymine.service.account.Caller;
import org.polymine.service.explore.ColumnProfile;
import org.polymine.service.explore.Explorer;
import org.polymine.service.internal.home.Recent;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.table.StoredTables;
import org.polymine.warehouse.store.Relations;

/** {@link Explorer} on a home's warehouse. */
public final class ExplorerService implements Explorer {
    private static final int PROFILES_KEPT = 500;

    private record ColumnKey(long version, String column) {}

    private final Storage storage;
    private final Recent<ColumnKey, ColumnProfile> profiles = new Recent<>(PROFILES_KEPT);

    /** Exact quantiles hold a whole column in memory, so a page's profiles take turns. */
    private final Object profiling = new Object();

    public ExplorerService(Storage storage) {
        this.storage = storage;
    }

    @Override
    public ColumnProfile profile(Caller caller, String reference, String column) {
        TableVersion version = find(reference);
        return profiles.get(new ColumnKey(version.id(), column), () -> {
            Explored table = open(version);
            synchronized (profiling) {
                return new Profiles(table, table.field(column)).profile();
            }
        });
    }

    @Override
    public Correlations correlations(Caller caller, String reference, List<String> columns) {
        return new Pairs(open(find(reference))).correlations(columns);
    }

    @Override
    public Scatter scatter(Caller caller, String reference, String x, String y, @Nullable String colour) {
        return new Pairs(open(find(reference))).scatter(x, y, colour);
    }

    @Override
    public Baskets baskets(Caller caller, String reference, @Nullable String transaction, @Nullable String item) {
        return BasketCounts.of(open(find(reference)), transaction, item);
    }

    private TableVersion find(String reference) {
        return storage.metadata().call(metadata -> StoredTables.find(metadata, reference));
    }

    private Explored open(TableVersion version) {
        Relations relations = new Relations(storage.warehouse());
        return new Explored(
                relations,
                relations.add(
                        "t",
                        storage.folders().warehouse(),
                        storage.metadata().call(metadata -> StoredTables.load(metadata, version))),
                version.rows());
    }
}
