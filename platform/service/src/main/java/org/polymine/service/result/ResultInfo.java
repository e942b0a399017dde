package org.polymine.service.result;

import java.time.Instant;
import java.util.Map;

/**
 * A result as lists show it.
 *
 * @param kind that of its step, such as mine, evaluate, apply or retest
 * @param summary figures by name, in order, such as {@code rows}, {@code rules} or {@code accuracy}
 */
public record ResultInfo(
        ResultId id, String task, String kind, String algorithm, Instant created, Map<String, Number> summary) {}
