package org.polymine.plugin.fuzzycmeans;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.polymine.api.Column;
import org.polymine.api.Drawing;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.kernels.space.RowNames;
import org.polymine.kernels.space.Shares;
import org.polymine.kernels.words.Listing;

/** Lists the training rows' memberships, and shows how far the clusters overlap. */
final class MembershipReports {
    private MembershipReports() {}

    /** Takes the columns that {@link Memberships} derived from the input. */
    static Result addTo(Result result, Table input, List<Column> derived) {
        int k = derived.size() - 1;
        Column.Whole clusters = (Column.Whole) derived.get(0);
        double[] weights = input.weights();
        double[][] overlaps = new double[k][k];
        double crispness = 0;
        for (int other = 0; other < k; other++) {
            Column.Quantity memberships = (Column.Quantity) derived.get(other + 1);
            for (int row = 0; row < weights.length; row++) {
                overlaps[(int) clusters.get(row) - 1][other] += weights[row] * memberships.number(row);
                crispness += weights[row] * memberships.number(row) * memberships.number(row);
            }
        }
        double[] sizes = Arrays.stream(overlaps)
                .mapToDouble(sums -> Arrays.stream(sums).sum())
                .toArray();
        Report overlap = Listing.ofPositions(k * k)
                .whole("cluster", index -> index / k + 1L)
                .whole("member_of", index -> index % k + 1L)
                .number("membership", index -> overlaps[index / k][index % k] / sizes[index / k])
                .report()
                .drawn(new Drawing.Grid(
                        "Mean membership of each cluster's rows", "member_of", "cluster", "membership", null));
        return result.with("overlap", overlap)
                .with("memberships", byRow(input, derived))
                .withFigure(
                        "partition_coefficient",
                        crispness / Arrays.stream(weights).sum());
    }

    private static Report byRow(Table input, List<Column> derived) {
        List<Field> fields = new ArrayList<>(Shares.fields(Memberships.PREFIX, derived.size() - 1));
        List<Column> columns = new ArrayList<>(derived);
        RowNames.of(input).ifPresent(names -> {
            fields.add(0, Field.of("name", FieldType.TEXT));
            columns.add(
                    0,
                    new Column.Text(
                            IntStream.range(0, input.rows()).mapToObj(names).toArray(String[]::new)));
        });
        fields.add(0, Field.of("row", FieldType.WHOLE));
        columns.add(0, new Column.Whole(LongStream.rangeClosed(1, input.rows()).toArray()));
        return new Report(new Table(new Schema(fields), columns));
    }
}
