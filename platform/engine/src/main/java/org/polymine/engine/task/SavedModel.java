package org.polymine.engine.task;

import org.polymine.engine.method.Library;
import org.polymine.engine.result.Outcome;

/**
 * A model from outside the task.
 *
 * @param version its name and version, which go into every score
 * @param library the plugins of its opaque parts
 */
public record SavedModel(Outcome result, String version, Library library) {}
