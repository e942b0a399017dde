package org.polymine.engine.task;

import java.util.List;
import java.util.Map;
import org.polymine.api.Dataset;
import org.polymine.engine.shape.Shaping;
import org.polymine.engine.work.RunContext;
import org.polymine.warehouse.store.Relation;
import org.polymine.warehouse.store.Warehouse;

/** Marks the rows that a step publishes with their period. */
final class PeriodStamp {
    private PeriodStamp() {}

    /** Rows that have the column already stay as they are. The load checks their values. */
    static Dataset on(Dataset rows, Load.Period period, Warehouse warehouse, RunContext context) {
        if (rows.schema().fields().stream().anyMatch(field -> field.name().equalsIgnoreCase(period.column()))) {
            return rows;
        }
        String constant =
                Relation.literal(period.value()) + (period.value().matches("\\d{4}-\\d\\d-\\d\\d") ? "::DATE" : "");
        return new Shaping("derive", List.of("rows"), Map.of("columns", Map.of(period.column(), constant)))
                .run(name -> rows, warehouse, context)
                .parts()
                .get(0)
                .table();
    }
}
