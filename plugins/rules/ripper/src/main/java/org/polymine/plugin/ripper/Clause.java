package org.polymine.plugin.ripper;

import java.util.List;
import org.polymine.api.Ints;
import org.polymine.api.RuleSet.Condition;

/**
 * A rule for the class that is being learned.
 *
 * @param rows those of the class's problem that it matches, whatever the other rules do
 */
record Clause(List<Condition> conditions, Ints rows) {}
