package org.polymine.service.internal.cube;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.api.FieldType;
import org.polymine.warehouse.store.Relations;

/** Whole numbers from a narrow range are counted four times faster as a bit set for each cell than by hashing. */
record BitSets(Star star, Relations relations, List<Level> levels) {
    private static final double MOST_BITS = 1e9;

    /** The aggregate that gathers a column of the facts, where all cells' sets are sure to fit in memory. */
    Optional<String> of(String name) {
        if (star.facts().stored().schema().field(name).type() != FieldType.WHOLE) {
            return Optional.empty();
        }
        String column = Star.qualified(star.facts(), name);
        List<@Nullable Object> range = relations
                .ask("SELECT min(" + column + "), max(" + column + ") FROM " + Star.FACTS)
                .get(0);
        return range.get(0) instanceof Long least
                        && range.get(1) instanceof Long most
                        && ((double) most - least + 1) * mostCells() <= MOST_BITS
                ? Optional.of("bitstring_agg(" + column + ", " + least + "::BIGINT, " + most + "::BIGINT)")
                : Optional.empty();
    }

    /** Subtotals count too, so each level has one more for its total, beside the unknown member. */
    private double mostCells() {
        double cells = 1;
        for (Level level : levels) {
            if (level.period() == null) {
                cells *= level.field().type() == FieldType.NOMINAL
                        ? level.field().labels().size() + 2
                        : Double.POSITIVE_INFINITY;
            } else {
                cells *= switch (level.period()) {
                    case YEAR -> years(level) + 2;
                    case QUARTER -> 5;
                    case MONTH -> 4;
                    case DAY -> 32;
                };
            }
        }
        return cells;
    }

    private double years(Level level) {
        String column = Star.qualified(star.sourceOf(level), level.field().name());
        return relations
                                .ask("SELECT year(max(" + column + ")) - year(min(" + column + ")) + 1 FROM "
                                        + star.sourceOf(level).relation().sql())
                                .get(0)
                                .get(0)
                        instanceof Long years
                ? years
                : 0;
    }
}
