package org.polymine.engine.result;

/** What a part's rows mean. {@code docs/results.md} lists the columns of each. */
public enum Form {
    ITEMSETS,
    ASSOCIATION_RULES,
    BASKETS,
    SEQUENCES,
    SEQUENCE_RULES,
    TREE,
    TREE_RULES,
    TREE_CANDIDATES,
    RULES,
    CLUSTERS,
    CLUSTER_PROFILES,
    RANKING,
    CONFUSION,
    MEASURES,
    ROC,
    PRECISION_RECALL,
    GAINS,
    CALIBRATION,
    RESIDUALS,
    IMPORTANCE,
    SENSITIVITY,
    LEADERBOARD,
    TRACK_RECORD,
    TABLE
}
