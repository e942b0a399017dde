package org.polymine.metadata.rule;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Lob;
import jakarta.persistence.Table;

/** A known rule. These come by the thousand and have no lineage, so they stand outside the hierarchy of objects. */
@Entity
@Table(name = "known_rule")
class KnownRuleEntity {
    @Id
    @Column(name = "rule_key")
    String ruleKey = "";

    @Lob
    String sides = "";

    String note = "";
    String owner = "";
    long created;
}
