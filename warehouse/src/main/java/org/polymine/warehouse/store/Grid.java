package org.polymine.warehouse.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.polymine.api.Schema;

/**
 * Rows counted in a grid of equal cells that just covers them. Rows with no finite place are left out.
 *
 * @param logarithmic whether the cells are equally wide in the logarithm of x, as they are where x spans a factor of ten
 * @param cells only those that have rows
 */
public record Grid(Box extent, boolean logarithmic, List<Cell> cells) {

    /** The columns across, up and averaged, and the number of cells each way. */
    public record Layout(String x, String y, String averaged, int across, int up) {}

    /** The least and greatest values of some rows. */
    public record Box(double left, double right, double bottom, double top) {}

    /** No row of another cell lies in its box. */
    public record Cell(int column, int row, long count, double mean, Box box) {}

    private static final String BOX = "min(x), max(x), min(y), max(y)";

    static Grid of(Warehouse warehouse, String rows, StoredTable table, List<Filter> filters, Layout layout) {
        List<Object> parameters = new ArrayList<>();
        Schema schema = table.schema();
        String points = " FROM (SELECT " + Conditions.quantity(schema, layout.x()) + "::DOUBLE AS x, "
                + Conditions.quantity(schema, layout.y()) + "::DOUBLE AS y, "
                + Conditions.quantity(schema, layout.averaged()) + " AS z FROM " + rows + " WHERE "
                + Conditions.of(table, filters, parameters) + ") WHERE isfinite(x) AND isfinite(y)";
        Box extent = warehouse.run(new Select("SELECT " + BOX + points, parameters), all -> {
            all.next();
            return all.getObject(1) == null ? new Box(0, 0, 0, 0) : box(all);
        });
        boolean logarithmic = extent.left() > 0 && extent.right() >= 10 * extent.left();
        String column = logarithmic
                ? bin("ln(x)", Math.log(extent.left()), Math.log(extent.right()), layout.across())
                : bin("x", extent.left(), extent.right(), layout.across());
        String row = bin("y", extent.bottom(), extent.top(), layout.up());
        String counted = "SELECT " + BOX + ", " + column + ", " + row + ", count(*), avg(z)" + points
                + " GROUP BY 5, 6 ORDER BY 5, 6";
        return new Grid(extent, logarithmic, warehouse.run(new Select(counted, parameters), groups -> {
            List<Cell> cells = new ArrayList<>();
            while (groups.next()) {
                cells.add(new Cell(
                        groups.getInt(5), groups.getInt(6), groups.getLong(7), groups.getDouble(8), box(groups)));
            }
            return cells;
        }));
    }

    private static String bin(String value, double least, double most, int bins) {
        double scale = most > least ? bins / (most - least) : 0;
        return "greatest(0, least(" + (bins - 1) + ", floor((" + value + " - '" + least + "'::DOUBLE) * '" + scale
                + "'::DOUBLE)))::INTEGER";
    }

    private static Box box(ResultSet row) throws SQLException {
        return new Box(row.getDouble(1), row.getDouble(2), row.getDouble(3), row.getDouble(4));
    }
}
