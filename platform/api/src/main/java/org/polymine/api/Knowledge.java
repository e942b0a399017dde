package org.polymine.api;

/**
 * A finding, as plain data in one of a closed set of forms. So a plugin needs no user interface, and a stored result
 * opens after its plugin is gone. It still scores then too, unless it is {@link Opaque}.
 */
public sealed interface Knowledge
        permits Itemsets, AssociationRules, SequentialPatterns, SequentialRules, Report, Selection, Model {}
