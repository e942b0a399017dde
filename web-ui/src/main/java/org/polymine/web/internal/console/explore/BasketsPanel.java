package org.polymine.web.internal.console.explore;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.service.explore.ColumnProfile;
import org.polymine.service.explore.Explorer;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Chart;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.PagedTable;

/** Item frequencies and basket sizes, by the columns that the user chooses. */
public final class BasketsPanel extends Div {
    private static final long serialVersionUID = 1;
    private static final int CHARTED = 15;
    private static final int LARGEST_SIZE = 60;

    private final Div counts = new Div();
    private @Nullable String transaction;
    private @Nullable String item;

    public BasketsPanel(Access access, String reference, Schema schema) {
        List<String> names = schema.fields().stream().map(Field::name).toList();
        boolean pairs = names.size() == 2 && schema.withRole(Role.ITEM).isEmpty();
        transaction = pairs ? names.get(0) : holder(schema, Role.TRANSACTION);
        item = pairs ? names.get(1) : holder(schema, Role.ITEM);
        ComboBox<String> transactions = Fields.choice("Transaction", names, transaction, chosen -> {
            transaction = chosen;
            count(access, reference);
        });
        transactions.setClearButtonVisible(true);
        transactions.setPlaceholder("Each row");
        addClassName("stack");
        add(
                Markup.div("filters", transactions, Fields.choice("Item", names, item, chosen -> {
                    item = chosen;
                    count(access, reference);
                })),
                counts);
        count(access, reference);
    }

    private static @Nullable String holder(Schema schema, Role role) {
        return schema.withRole(role).stream().map(Field::name).findFirst().orElse(null);
    }

    private void count(Access access, String reference) {
        String basketColumn = transaction;
        String itemColumn = item;
        Markup.replace(
                counts,
                itemColumn == null
                        ? Markup.hint("Choose the column that names each basket, and the one that holds its items.")
                        : Background.later(
                                () -> access.explorer().baskets(access.caller(), reference, basketColumn, itemColumn),
                                BasketsPanel::draw));
    }

    private static Component draw(Explorer.Baskets found) {
        List<ColumnProfile.Bar> top = found.commonest().stream().limit(CHARTED).toList();
        long items = found.sizes().stream()
                .mapToLong(size -> size.items() * size.baskets())
                .sum();
        return Markup.div(
                "stack",
                Markup.hint(Formats.count(found.baskets(), "basket") + " of "
                        + Formats.count(found.items(), "different item")
                        + (found.baskets() == 0
                                ? "."
                                : ", with " + Formats.number((double) items / found.baskets())
                                        + " in a basket on average.")
                        + (found.commonest().size() < found.items()
                                ? " The " + Formats.count(found.commonest().size()) + " commonest are listed."
                                : "")),
                Markup.div(
                        "columns even",
                        Markup.card(
                                "Commonest items",
                                Chart.of(
                                        Chart.Kind.BARS,
                                        "Commonest items",
                                        top.stream()
                                                .map(ColumnProfile.Bar::label)
                                                .toList(),
                                        List.of(new Chart.Series(
                                                "Baskets",
                                                top.stream()
                                                        .map(ColumnProfile.Bar::count)
                                                        .toList())),
                                        320)),
                        Markup.card("Baskets by their number of items", sizes(found.sizes()))),
                Markup.div(
                        "card flush",
                        new PagedTable<>("item", 20, ProfilePanel.countColumns("Item", "Baskets", found.baskets()))
                                .show(found.commonest())));
    }

    private static Component sizes(List<Explorer.Size> sizes) {
        long[] baskets = new long[LARGEST_SIZE + 1];
        sizes.forEach(size -> baskets[(int) Math.min(size.items(), LARGEST_SIZE)] += size.baskets());
        int largest = (int) Math.min(
                LARGEST_SIZE,
                sizes.stream().mapToLong(Explorer.Size::items).max().orElse(0));
        List<Integer> shown =
                IntStream.rangeClosed(baskets[0] > 0 ? 0 : 1, largest).boxed().toList();
        return Chart.of(
                Chart.Kind.COLUMNS,
                "Basket sizes",
                shown.stream()
                        .map(size -> size + (size == LARGEST_SIZE ? " or more" : ""))
                        .toList(),
                List.of(new Chart.Series(
                        "Baskets", shown.stream().map(size -> baskets[size]).toList())),
                320);
    }
}
