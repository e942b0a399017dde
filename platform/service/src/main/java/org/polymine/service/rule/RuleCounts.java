package org.polymine.service.rule;

import java.util.Map;

/**
 * What a query does to a part's rules.
 *
 * @param matching those that it would show if it hid no kind of rule
 * @param kinds how many of the matching are of each kind that the part can tell; a rule may be of several
 * @param statuses for a retest, how many of each status it would show if it asked for that one
 */
public record RuleCounts(long all, long matching, long shown, Map<RuleKind, Long> kinds, Map<String, Long> statuses) {}
