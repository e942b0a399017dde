package org.polymine.engine.result;

import org.polymine.api.Dataset;

/** One named table of a result. */
public record Part(String name, Form form, Dataset table) {}
