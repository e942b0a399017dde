package org.polymine.service.task;

import java.util.List;

/**
 * What differs between two documents.
 *
 * @param lines as in a unified diff, each after {@code -}, {@code +} or a space, and each group after a line of {@code @@}.
 *     Empty where the two are equal
 */
public record DocumentDiff(List<String> lines) {}
