package org.polymine.service.task;

import java.util.List;
import java.util.Map;

/**
 * What is wrong with a document.
 *
 * @param general those that are no one step's
 * @param steps the first of each step, by its name. A step whose input is unsound is checked only for its form
 */
public record Mistakes(List<String> general, Map<String, String> steps) {
    public static final Mistakes NONE = new Mistakes(List.of(), Map.of());
}
