package org.polymine.engine.result;

import org.polymine.api.Clusters;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.engine.table.TableBuilder;

/** Clusters as tables. */
public final class ClusterParts {
    private ClusterParts() {}

    public static Part sizes(String name, Clusters model) {
        TableBuilder table = new TableBuilder(Schema.of(
                Field.of("cluster", FieldType.WHOLE),
                Field.of("size", FieldType.WHOLE),
                Field.of("share", FieldType.NUMERIC),
                Field.of("inertia", FieldType.NUMERIC)));
        double rows = (double)
                model.clusters().stream().mapToLong(Clusters.Cluster::size).sum();
        for (Clusters.Cluster cluster : model.clusters()) {
            table.whole(table.rows() + 1L)
                    .whole(cluster.size())
                    .number(cluster.size() / rows)
                    .number(cluster.inertia())
                    .endRow();
        }
        return new Part(name, Form.CLUSTERS, table.build());
    }

    /** Each centre in the columns' own units, beside the whole population. */
    public static Part profiles(String name, Clusters model) {
        TableBuilder table = new TableBuilder(Schema.of(
                Field.of("cluster", FieldType.WHOLE),
                Field.of("column", FieldType.TEXT),
                Field.of("mean", FieldType.NUMERIC),
                Field.of("overall_mean", FieldType.NUMERIC),
                Field.of("overall_deviation", FieldType.NUMERIC),
                Field.of("difference", FieldType.NUMERIC)));
        for (int cluster = 0; cluster < model.clusters().size(); cluster++) {
            for (int index = 0; index < model.axes().size(); index++) {
                Clusters.Axis axis = model.axes().get(index);
                double mean = model.clusters().get(cluster).centre().get(index);
                table.whole(cluster + 1L)
                        .text(axis.field().name())
                        .number(mean)
                        .number(axis.mean())
                        .number(axis.deviation())
                        .number(axis.deviation() > 0 ? (mean - axis.mean()) / axis.deviation() : 0)
                        .endRow();
            }
        }
        return new Part(name, Form.CLUSTER_PROFILES, table.build());
    }
}
