package org.polymine.service.internal.load;

import org.polymine.service.internal.connection.Databases;
import org.polymine.service.internal.table.Retention;

/** What moves rows in and out of a home. */
public record Transfers(Fetcher fetcher, Databases databases, Retention retention) {}
