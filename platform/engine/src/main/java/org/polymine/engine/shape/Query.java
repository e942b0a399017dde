package org.polymine.engine.shape;

import java.util.Optional;
import org.polymine.api.Dataset;
import org.polymine.api.Schema;
import org.polymine.warehouse.store.Sandbox;

/** SQL, and the columns that it gives. Their labels are only those known beforehand. */
record Query(String sql, Schema schema) {
    Dataset store(Sandbox sandbox) {
        return sandbox.store(
                sql, (position, name) -> Optional.of(schema.fields().get(position)));
    }
}
