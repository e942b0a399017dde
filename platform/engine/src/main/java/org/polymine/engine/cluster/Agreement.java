package org.polymine.engine.cluster;

import java.util.Arrays;
import java.util.List;
import org.polymine.api.Column;
import org.polymine.api.Drawing;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.engine.result.Part;
import org.polymine.engine.result.Presentation;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.table.TableBuilder;

/** How far clusters agree with a known label. Noise counts as one more cluster, rows with no label are left out, and none is weighted. */
final class Agreement {
    static final int MOST_LABELS = 100;

    private final List<String> labels;
    private final long[][] counts;
    private final long[] byCluster;
    private final long[] byLabel;
    private final double total;

    Agreement(Partition rows, NamedColumn known) {
        this.labels = known.field().labels();
        this.counts = new long[rows.count() + 1][labels.size()];
        this.byCluster = new long[counts.length];
        this.byLabel = new long[labels.size()];
        int[] codes = ((Column.Nominal) known.column()).toArray();
        for (int row = 0; row < codes.length; row++) {
            if (codes[row] != Column.Nominal.MISSING) {
                counts[rows.clusters()[row]][codes[row]]++;
                byCluster[rows.clusters()[row]]++;
                byLabel[codes[row]]++;
            }
        }
        this.total = (double) Arrays.stream(byLabel).sum();
    }

    void addTo(Presentation presentation) {
        if (total == 0) {
            return;
        }
        presentation.figures().put("adjusted_rand", adjustedRand());
        presentation.figures().put("normalized_mutual_information", information());
        presentation
                .figures()
                .put(
                        "purity",
                        Arrays.stream(counts)
                                        .mapToDouble(row -> (double)
                                                Arrays.stream(row).max().orElse(0))
                                        .sum()
                                / total);
        TableBuilder table = new TableBuilder(Schema.of(
                Field.of("cluster", FieldType.WHOLE),
                Field.of("label", FieldType.TEXT),
                Field.of("count", FieldType.WHOLE)));
        for (int cluster = 0; cluster < counts.length; cluster++) {
            for (int label = 0; label < labels.size(); label++) {
                if (byCluster[cluster] > 0 && byLabel[label] > 0) {
                    table.whole(cluster)
                            .text(labels.get(label))
                            .whole(counts[cluster][label])
                            .endRow();
                }
            }
        }
        presentation.add(Part.drawn(
                "agreement",
                table.build(),
                new Drawing.Grid("Rows by cluster and label", "label", "cluster", "count", null)));
    }

    /** Hubert and Arabie 1985. */
    private double adjustedRand() {
        double together = Arrays.stream(counts).mapToDouble(Agreement::pairs).sum();
        double expected = pairs(byCluster) * pairs(byLabel) / (total * (total - 1) / 2);
        return (together - expected) / ((pairs(byCluster) + pairs(byLabel)) / 2 - expected);
    }

    private static double pairs(long[] sizes) {
        return Arrays.stream(sizes).mapToDouble(size -> size * (size - 1.0) / 2).sum();
    }

    /** Over the mean of the two entropies. */
    private double information() {
        double apart = entropy(byCluster) + entropy(byLabel);
        return Math.max(
                0, 2 * (apart - Arrays.stream(counts).mapToDouble(this::entropy).sum()) / apart);
    }

    private double entropy(long[] sizes) {
        return Arrays.stream(sizes)
                .filter(size -> size > 0)
                .mapToDouble(size -> -(double) size / total * Math.log((double) size / total))
                .sum();
    }
}
