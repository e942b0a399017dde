package org.polymine.benchmarks;

import java.util.List;
import java.util.Map;
import org.polymine.plugin.c45.C45;
import org.polymine.plugin.cart.Cart;
import org.polymine.plugin.gradientboosting.GradientBoosting;
import org.polymine.plugin.randomforest.RandomForest;
import smile.base.cart.SplitRule;
import smile.classification.DecisionTree;
import smile.classification.GradientTreeBoost;
import weka.classifiers.Classifier;
import weka.classifiers.meta.LogitBoost;
import weka.classifiers.trees.J48;
import weka.classifiers.trees.REPTree;

/** Trees and their ensembles, each checked by its training accuracy. */
final class TreeCases {
    private static final int TREES = 100;
    private static final int ANY_DEPTH = 1000;
    private static final int BOOSTED_LEAVES = 31;
    private static final int BOOSTED_DEPTH = 5;
    private static final int BOOSTED_MIN_LEAF = 20;
    private static final double LEARNING_RATE = 0.1;

    private TreeCases() {}

    static List<Case> all() {
        Classifiers adult = new Classifiers("tables/adult-train.csv.gz");
        Classifiers letter = new Classifiers("uci/letter.arff");
        return List.of(
                c45("adult", adult),
                c45("letter", letter),
                cart("adult", adult),
                cart("letter", letter),
                forest("adult", adult),
                forest("letter", letter),
                boosting("adult", adult));
    }

    /** Each program's defaults. Weka's J48 is the same method; Smile's is an unpruned CART with larger leaves. */
    private static Case c45(String name, Classifiers on) {
        return new Case(
                "tree-" + name,
                List.of(on.polymine(new C45(), Map.of()), on.smile(0.07, DecisionTree::fit), on.weka(0.001, J48::new)));
    }

    /** One tree grown in full. Even so, those of Smile and Weka leave about one row in a hundred wrong. */
    private static Case cart(String name, Classifiers on) {
        return new Case(
                "cart-" + name,
                List.of(
                        on.polymine(new Cart(), Map.of("prune", "false")),
                        on.smile(
                                0.02,
                                (formula, frame) ->
                                        DecisionTree.fit(formula, frame, SplitRule.GINI, ANY_DEPTH, frame.size(), 1)),
                        on.weka(0.03, () -> wekaTree(ANY_DEPTH, 1)),
                        on.python(Case.SCIKIT_LEARN, 0.01, "tree")));
    }

    /** Trees grown in full, on all cores. A zero asks Smile for the root of the number of columns. */
    private static Case forest(String name, Classifiers on) {
        return new Case(
                "forest-" + name,
                List.of(
                        on.polymine(new RandomForest(), Map.of()),
                        on.smile(
                                0.02,
                                (formula, frame) -> smile.classification.RandomForest.fit(
                                        formula, frame, TREES, 0, SplitRule.GINI, ANY_DEPTH, frame.size(), 1, 1.0)),
                        on.weka(0.01, TreeCases::wekaForest),
                        on.python(Case.SCIKIT_LEARN, 0.01, "forest")));
    }

    /** Every round is run, on all rows. */
    private static Case boosting(String name, Classifiers on) {
        return new Case(
                "boosting-" + name,
                List.of(
                        on.polymine(new GradientBoosting(), Map.of("early-stopping", "false")),
                        on.smile(
                                0.02,
                                (formula, frame) -> GradientTreeBoost.fit(
                                        formula,
                                        frame,
                                        TREES,
                                        ANY_DEPTH,
                                        BOOSTED_LEAVES,
                                        BOOSTED_MIN_LEAF,
                                        LEARNING_RATE,
                                        1.0)),
                        on.weka(0.02, TreeCases::wekaBoosting),
                        on.python(Case.SCIKIT_LEARN, 0.01, "histogram-boosting"),
                        on.python(Case.LIGHTGBM, 0.01, "lightgbm")));
    }

    /** Weka has CART only as a separate package. This is its quick tree. */
    private static Classifier wekaTree(int maxDepth, int minLeaf) {
        REPTree tree = new REPTree();
        tree.setNoPruning(true);
        tree.setMaxDepth(maxDepth);
        tree.setMinNum(minLeaf);
        return tree;
    }

    private static Classifier wekaForest() {
        weka.classifiers.trees.RandomForest forest = new weka.classifiers.trees.RandomForest();
        forest.setNumIterations(TREES);
        forest.setNumExecutionSlots(Runtime.getRuntime().availableProcessors());
        return forest;
    }

    private static Classifier wekaBoosting() {
        LogitBoost boosting = new LogitBoost();
        boosting.setClassifier(wekaTree(BOOSTED_DEPTH, BOOSTED_MIN_LEAF));
        boosting.setNumIterations(TREES);
        boosting.setShrinkage(LEARNING_RATE);
        return boosting;
    }
}
