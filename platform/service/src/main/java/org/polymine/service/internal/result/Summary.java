package org.polymine.service.internal.result;

import java.util.Map;

/** A result's figures as the metadata keeps them, so that lists need not open result files. */
public record Summary(Map<String, Number> figures) {}
