package org.polymine.api;

/** Knowledge that can be applied to new rows, whose columns and categories are matched to it by name. */
public sealed interface Model extends Knowledge permits Predictive, Clusters, Deviations, Transform {}
