package org.polymine.service.run;

import org.jspecify.annotations.Nullable;

/**
 * A value that a task takes when it runs.
 *
 * @param type text, number, date or month
 * @param byDefault as the document has it; null where every run must give one
 */
public record RunParameter(
        String name, String type, @Nullable String byDefault, String description) {}
