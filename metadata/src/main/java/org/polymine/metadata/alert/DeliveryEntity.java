package org.polymine.metadata.alert;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** The row of a {@link Delivery}. */
@Entity
@Table(name = "delivery")
class DeliveryEntity {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    @Column(name = "alert_id")
    long alert;

    String channel = "";

    String target = "";

    String token = "";

    String state = "";

    int attempts;

    @Column(name = "next_try")
    long nextTry;

    String note = "";
}
