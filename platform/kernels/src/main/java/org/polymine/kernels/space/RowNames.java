package org.polymine.kernels.space;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.function.IntFunction;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.kernels.words.Members;

/** What to call a table's rows. */
public final class RowNames {
    private RowNames() {}

    /** A row's value in the first id column, which is empty where it has none. */
    public static Optional<IntFunction<String>> of(Table table) {
        return table.schema().withRole(Role.ID).stream().findFirst().map(id -> {
            int column = table.schema().indexOf(id.name());
            return row -> Members.spell(requireNonNullElse(table.value(row, column), ""));
        });
    }
}
