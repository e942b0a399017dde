package org.polymine.api;

/**
 * A finding, as plain data in one of a closed set of forms. So a stored result opens and scores after its plugin is
 * gone, and a plugin needs no user interface.
 */
public sealed interface Knowledge permits Itemsets, AssociationRules, Report, Model {}
