package org.polymine.engine.cluster;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import org.polymine.api.Clusters;
import org.polymine.api.Table;
import org.polymine.engine.mine.Fit;
import org.polymine.engine.mine.Learner;
import org.polymine.engine.work.RunContext;

/** One fit of clusters, measured. */
record Candidate(Fit fit, Partition rows, Silhouette silhouette, Separation separation) {
    static Candidate of(Learner learner, Fit fit, Table data, RunContext context) {
        Partition rows = Partition.of(learner.scorer(requireNonNull(fit.model()), context), data);
        return new Candidate(fit, rows, Silhouette.of(rows, context), Separation.of(rows, context));
    }

    /** The measures by name. */
    Map<String, Double> quality() {
        Map<String, Double> quality = new LinkedHashMap<>();
        quality.put(
                "inertia",
                rows.model().clusters().stream()
                        .mapToDouble(Clusters.Cluster::inertia)
                        .sum());
        quality.put("silhouette", silhouette.overall());
        quality.put("davies_bouldin", separation.daviesBouldin());
        quality.put("calinski_harabasz", separation.calinskiHarabasz());
        quality.replaceAll((name, value) -> Double.isFinite(value) ? value : Double.NaN);
        return quality;
    }
}
