package org.polymine.engine.mine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.engine.score.Pipeline;

/**
 * A fitted recipe.
 *
 * @param result what its last algorithm returned
 * @param model with the fitted preparation; null for a method that makes none
 * @param rows those that the last algorithm learned from, or selected
 * @param warnings of all its stages
 */
public record Fit(Result result, @Nullable Pipeline model, Table rows, List<String> warnings) {}
