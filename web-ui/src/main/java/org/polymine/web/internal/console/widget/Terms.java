package org.polymine.web.internal.console.widget;

import static org.polymine.web.internal.Words.tr;

import java.util.Set;
import org.polymine.web.internal.Language;

/**
 * Names, in the reader's language, what the services call by an identifier: states, kinds, roles, types, and a result's
 * parts, columns and figures. One that is not listed, such as a plugin's own, stays English. Never pass users' text.
 */
public final class Terms {
    static final Set<String> LISTED = Set.of("""
            Queued, Running, Succeeded, Failed, Cancelled, Waiting, Same, Changes, Fails, Untried, Default,
            Candidate, Earlier, Racing, Finished, Hung, Dropped, Best, Simplest, Best and simplest, Mine, Evaluate,
            Compare, Apply, Retest, Check, Data, Parameter, Role, Seed, Platform,

            Table, Column, Version, Subject, Cube, Dimension, Task, Step, Run, Result, Model, Source, Connection,
            Driver, Plugin, Rehearsal, User, Schedule,

            Input, Target, Id, Weight, Transaction, Item, Time, Text, Ignore, Numeric, Whole, Date, Timestamp,
            Nominal, Items,

            Auto, Association, Classification, Regression, Prediction, Clustering, Preparation, Sequence,
            Recommendation, Numeric inputs, Nominal inputs, Missing values, Weights, Batches, Hierarchy,

            All, Redundant, Unproductive, Padded, Mirrored, Insignificant, Known, Holding, Fading, Reversed, Absent,

            Profile, Relationships, Columns, Versions, Lineage, Bars, Lines, Sheet, Range, Layout, Encoding,
            Separator, Quote, Header, Skip lines, Decimal, Date order, Totals,

            Rows, Rules, Itemsets, Baskets, Patterns, Sequences, Suggestions, Recommendations, Tree, Candidates,
            Clusters, Profiles, Transform, Confusion, Measures, Classes, Calibration, Residuals, Importance,
            Sensitivity, Folds, Predictions, Leaderboard, Checks, Rejected,

            Antecedent, Consequent, Pattern, Length, Count, Support, Confidence, Expected confidence, Lift,
            Leverage, Conviction, Node, Rule, Conditions, Coverage, Rank, Measure, Merit, Cluster, Size, Share,
            Class, Depth, Gain, Cutoff, Actual, Predicted, Observed, Residual, False positive rate,
            True positive rate,

            Computed in, Min count, Significant rules, Sound rules, Leaves, Nodes, Trees, Members,
            Training accuracy, Training RMSE, Inertia, Iterations, Accuracy, Precision, Recall, Log loss, Cost,
            Baseline accuracy, Baseline cost, Baseline RMSE, Accuracy deviation, RMSE deviation, Repeats, Test rows,
            Entries, Min, Max, Mean, Median, Deviation,
            Periods, Period, Scores, Outcomes, Top decile lift, Predicted rate, Observed rate, Bias, Model version,
            Silhouette, Noise, Purity, Plot, Search, Agreement, Segment, Ranking, Outliers, Outlier, Score, Threshold,
            Series, Description, Other roles, Distances, Take, Forecast,
            """.split(",\\s+"));

    private Terms() {}

    /** For a heading or a badge, such as "Training accuracy". */
    public static String label(String identifier) {
        return translated(Formats.label(identifier));
    }

    /** In English it is the identifier itself, as a task document spells it. */
    public static String word(String identifier) {
        String label = Formats.label(identifier);
        return Language.current() != Language.ENGLISH && LISTED.contains(label) ? tr(label) : identifier;
    }

    static String translated(String label) {
        return LISTED.contains(label) ? tr(label) : label;
    }
}
