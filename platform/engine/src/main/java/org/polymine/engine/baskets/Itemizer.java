package org.polymine.engine.baskets;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.engine.input.Inputs;
import org.polymine.engine.input.Roles;
import org.polymine.engine.method.Library;
import org.polymine.engine.score.Pipeline;
import org.polymine.engine.score.Scorer;
import org.polymine.engine.table.MappedDataset;
import org.polymine.engine.table.TableBuilder;
import org.polymine.engine.work.RunContext;
import org.polymine.warehouse.store.Datasets;

/**
 * How rows became baskets. It is stored with the rules, so that new rows become baskets in the same way.
 *
 * @param preparation what was fitted before the miner, if anything
 * @param roles the transaction, item and weight columns, for new data that has columns of those names and no roles
 * @param attributes empty unless the rows were an ordinary table
 */
public record Itemizer(
        @Nullable Pipeline preparation, Map<String, Role> roles, List<Attribute> attributes, Hierarchy hierarchy) {

    public static Itemizer fit(
            Dataset data,
            @Nullable Pipeline preparation,
            Hierarchy hierarchy,
            int bins,
            boolean asValues,
            Consumer<String> warn) {
        Map<String, Role> roles = new TreeMap<>();
        Inputs.weight(data.schema()).ifPresent(weight -> roles.put(weight.name(), Role.WEIGHT));
        Layout layout = Layout.of(data.schema(), asValues);
        if (layout instanceof Layout.Listed listed) {
            if (listed.transaction() != null) {
                roles.put(listed.transaction().name(), Role.TRANSACTION);
                roles.put(listed.item().name(), Role.ITEM);
            }
            return new Itemizer(preparation, roles, List.of(), hierarchy);
        }
        List<Field> columns = ((Layout.Values) layout).columns();
        return new Itemizer(preparation, roles, Attributes.of(data, columns, bins, asValues, warn), hierarchy);
    }

    /** The columns that new rows need. Baskets may come in any layout, so none are named for them, and nor is a target. */
    public List<Field> inputs() {
        return preparation != null
                ? preparation.inputs()
                : attributes.stream()
                        .map(Attribute::field)
                        .filter(field -> !isAboutBaskets() && field.role() != Role.TARGET)
                        .toList();
    }

    /** Whether its items are plain names, which may come in any layout. */
    public boolean isAboutBaskets() {
        return attributes.stream().allMatch(Attribute.Flag.class::isInstance);
    }

    /** The same, for {@linkplain #adopt adopted} rows that may keep their baskets in another way. */
    public Itemizer suiting(Dataset rows, Consumer<String> warn) {
        if (!isAboutBaskets()
                || (!attributes.isEmpty()
                        && attributes.stream()
                                .allMatch(flag ->
                                        rows.schema().find(flag.field().name()).isPresent()))) {
            return this;
        }
        List<Attribute> flags = Layout.of(rows.schema(), false) instanceof Layout.Values values
                ? Attributes.flags(rows, values.columns(), warn).orElse(List.of())
                : List.of();
        return new Itemizer(preparation, roles, flags, hierarchy);
    }

    /** The columns of new rows whose values must stay as they are spelled. */
    public boolean readsAsCode(String column) {
        return roles.entrySet().stream()
                        .anyMatch(role ->
                                role.getValue() != Role.WEIGHT && role.getKey().equalsIgnoreCase(column))
                || Stream.concat(inputs().stream(), attributes.stream().map(Attribute::field))
                        .anyMatch(field ->
                                !field.type().isQuantity() && field.name().equalsIgnoreCase(column));
    }

    /** The column of an ordinary table that an item is a value of. */
    public Optional<String> columnOf(String item) {
        return attributes.stream()
                .map(attribute -> attribute.field().name())
                .filter(name -> item.startsWith(name + "="))
                .max(Comparator.comparingInt(String::length));
    }

    /** New rows, prepared, and with the roles that they lack. */
    public Dataset adopt(Dataset data, Library library, RunContext context) {
        Dataset rows = data;
        if (preparation != null) {
            Scorer scorer = new Scorer(preparation, "", library, context);
            Schema prepared =
                    scorer.score(new TableBuilder(data.schema()).build()).schema();
            rows = preparation.readsAcrossRows()
                    ? scorer.score(Datasets.load(data))
                    : new MappedDataset(
                            data, prepared, batch -> scorer.score(batch).columns());
        }
        Schema schema = rows.schema();
        boolean holdsSets = schema.withRole(Role.ITEM).stream().anyMatch(field -> field.type() == FieldType.ITEMS);
        Map<String, Role> lacking = new TreeMap<>(roles);
        lacking.entrySet()
                .removeIf(role -> schema.find(role.getKey()).isEmpty()
                        || schema.field(role.getKey()).role() == Role.IGNORE
                        || !schema.withRole(role.getValue()).isEmpty()
                        || (holdsSets && role.getValue() == Role.TRANSACTION));
        return Roles.assign(rows, lacking);
    }
}
