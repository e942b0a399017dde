package org.polymine.service.task;

import java.util.List;
import org.polymine.api.Table;

/**
 * What one step gives.
 *
 * @param head its first rows
 * @param notes of this step and those before it
 */
public record StepPreview(Table head, long rows, List<String> notes) {}
