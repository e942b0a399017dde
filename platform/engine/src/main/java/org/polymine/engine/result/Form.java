package org.polymine.engine.result;

/** What a part's rows mean. {@code docs/results.md} lists the columns of each. */
public enum Form {
    ITEMSETS,
    ASSOCIATION_RULES,
    TREE,
    TREE_RULES,
    CLUSTERS,
    CLUSTER_PROFILES,
    CONFUSION,
    TABLE
}
