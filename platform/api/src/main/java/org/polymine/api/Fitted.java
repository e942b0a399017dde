package org.polymine.api;

/**
 * What {@link Context#fit} learned.
 *
 * @param algorithm as its {@link Method} named it, by which an opaque model finds its plugin
 * @since 0.3
 */
public record Fitted(String algorithm, Predictive model) {}
