package org.polymine.plugin.c45;

/**
 * A node's cases laid out for rating tests. Only the classes that are present are numbered, which spares most of the
 * work in the lower nodes of a tree with many classes.
 */
final class Sample {
    final int[] rows;
    final int[] classes;
    final double[] weights;
    final double[] classWeights;
    final double weight;

    Sample(Cases cases, double[] weightByLabel, TrainingSet data) {
        int[] classByLabel = new int[weightByLabel.length];
        int present = 0;
        for (int label = 0; label < weightByLabel.length; label++) {
            // A case whose weight was rounded to nothing may count for any class.
            classByLabel[label] = weightByLabel[label] > 0 ? present++ : 0;
        }
        classWeights = new double[present];
        for (int label = 0; label < weightByLabel.length; label++) {
            classWeights[classByLabel[label]] += weightByLabel[label];
        }
        weight = Node.sum(classWeights);
        rows = new int[cases.size()];
        classes = new int[rows.length];
        weights = new double[rows.length];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = cases.row(i);
            classes[i] = classByLabel[data.classOf(rows[i])];
            weights[i] = cases.weight(i);
        }
    }

    int size() {
        return rows.length;
    }

    int classCount() {
        return classWeights.length;
    }
}
