package org.polymine.service.explore;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.account.Caller;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Right;

/** Looks at one version of a table, named as {@code NAME} or {@code NAME@VERSION}. Only a scatter plot takes a sample. */
public interface Explorer {
    int MAX_CORRELATED = 30;
    int MAX_POINTS = 3_000;

    @Needs(Right.VIEWER)
    ColumnProfile profile(Caller caller, String reference, String column);

    /** Pearson's, each over the rows where both columns are finite. With no columns named, the first that hold numbers. */
    @Needs(Right.VIEWER)
    Correlations correlations(Caller caller, String reference, List<String> columns);

    /** The same rows each time. */
    @Needs(Right.VIEWER)
    Scatter scatter(Caller caller, String reference, String x, String y, @Nullable String colour);

    /** Counted as the pattern miners count. With no item column named, the roles say where the baskets are. */
    @Needs(Right.VIEWER)
    Baskets baskets(Caller caller, String reference, @Nullable String transaction, @Nullable String item);

    /** A value is null where a column is constant, or the two share fewer than two rows. */
    record Correlations(List<String> columns, List<List<@Nullable Double>> values) {}

    /** {@code rows} is how many could have been drawn. */
    record Scatter(long rows, List<Point> points) {}

    /** Dates are milliseconds since 1970. The group is empty with no colour. */
    record Point(double x, double y, String group) {}

    /**
     * Item frequencies and basket sizes.
     *
     * @param items how many different ones there are
     * @param commonest up to 10,000 items, each with its number of baskets
     * @param sizes by size, rising
     */
    record Baskets(long baskets, long items, List<ColumnProfile.Bar> commonest, List<Size> sizes) {}

    record Size(long items, long baskets) {}
}
