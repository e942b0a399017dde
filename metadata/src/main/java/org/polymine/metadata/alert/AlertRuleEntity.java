package org.polymine.metadata.alert;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Lob;
import jakarta.persistence.Table;
import org.polymine.metadata.internal.MetadataObject;

/** What to watch for, and whom to tell. */
@Entity
@Table(name = "alert_rule")
@DiscriminatorValue("alert_rule")
class AlertRuleEntity extends MetadataObject {
    @Column(name = "name_key")
    String nameKey = "";

    @Lob
    String definition = "";

    boolean paused;
}
