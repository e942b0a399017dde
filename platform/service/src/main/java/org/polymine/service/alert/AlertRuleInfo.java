package org.polymine.service.alert;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A rule, and where it stands.
 *
 * @param openAlert its alert whose condition still holds
 */
public record AlertRuleInfo(
        AlertRuleDefinition definition,
        boolean paused,
        @Nullable Long openAlert,
        String owner,
        Instant created) {
    public String name() {
        return definition.name();
    }
}
