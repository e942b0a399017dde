package org.polymine.service.rule;

import java.time.Instant;
import java.util.List;

/** A rule that somebody has recorded as no news. The note may be empty. */
public record KnownRule(List<String> antecedent, List<String> consequent, String note, String owner, Instant created) {

    public Rule rule() {
        return new Rule(antecedent, consequent);
    }
}
