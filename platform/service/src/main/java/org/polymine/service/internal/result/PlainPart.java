package org.polymine.service.internal.result;

import java.nio.file.Path;
import java.util.List;
import org.polymine.api.Dataset;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.service.result.Condition;
import org.polymine.service.result.PartQuery;
import org.polymine.warehouse.store.Filter;
import org.polymine.warehouse.store.Sort;
import org.polymine.warehouse.store.StoredTable;
import org.polymine.warehouse.store.TableQuery;
import org.polymine.warehouse.store.Warehouse;

/** A part's rows, as DuckDB filters, sorts and pages them. */
public record PlainPart(Warehouse warehouse, Path folder, StoredTable table) implements PartRows {

    @Override
    public Schema schema() {
        return table.schema();
    }

    @Override
    public long count(PartQuery query) {
        return warehouse.count(folder, table, translate(query));
    }

    @Override
    public Table page(PartQuery query, long offset, int limit) {
        return warehouse.page(folder, table, translate(query), offset, limit);
    }

    @Override
    public Dataset all(PartQuery query) {
        return warehouse.open(folder, table, translate(query));
    }

    private static TableQuery translate(PartQuery query) {
        return new TableQuery(query.conditions().stream().map(PlainPart::filter).toList(), order(query));
    }

    public static List<Sort> order(PartQuery query) {
        return query.sortBy() == null ? List.of() : List.of(new Sort(query.sortBy(), query.descending()));
    }

    public static Filter filter(Condition condition) {
        if (condition instanceof Condition.AtLeast least) {
            return new Filter.AtLeast(least.column(), least.value());
        } else if (condition instanceof Condition.AtMost most) {
            return new Filter.AtMost(most.column(), most.value());
        } else if (condition instanceof Condition.Contains contains) {
            return new Filter.Contains(contains.column(), contains.text());
        } else if (condition instanceof Condition.Is is) {
            return new Filter.Is(is.column(), is.label());
        } else if (condition instanceof Condition.Item item) {
            return item.present()
                    ? new Filter.HasItem(item.columns(), item.item())
                    : new Filter.LacksItem(item.columns(), item.item());
        } else if (condition instanceof Condition.NotAll lacking) {
            return new Filter.Not(new Filter.HasAll(lacking.column(), lacking.items()));
        }
        throw new RefusedException("Only association rules can be hidden by their kind, and this part holds none.");
    }
}
