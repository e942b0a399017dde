package org.polymine.web.internal.console.widget;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import java.time.Instant;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.polymine.web.internal.console.page.Markup;

/**
 * One column of a {@link DataTable}.
 *
 * @param value what a cell depends on; it is drawn again only when that changes
 * @param sortKey null where the table cannot be sorted by this column
 */
public record TableColumn<T, V>(
        String title,
        Function<T, V> value,
        Function<V, Component> draw,
        boolean numeric,
        @Nullable String sortKey,
        @Nullable String help) {

    public static <T, V> TableColumn<T, V> of(String title, Function<T, V> value, Function<V, Component> draw) {
        return new TableColumn<>(title, value, draw, false, null, null);
    }

    /** A column whose cells depend on the whole row. */
    public static <T> TableColumn<T, T> of(String title, Function<T, Component> draw) {
        return of(title, Function.identity(), draw);
    }

    public static <T> TableColumn<T, String> text(String title, Function<T, String> text) {
        return of(title, text, Text::new);
    }

    public static <T> TableColumn<T, String> number(String title, Function<T, String> text) {
        return text(title, text).alignedRight(true);
    }

    public static <T> TableColumn<T, Instant> time(String title, Function<T, Instant> time) {
        return of(title, time, Markup::time);
    }

    public static <T> TableColumn<T, ?> link(String title, Function<T, String> text, Function<T, String> address) {
        return TableColumn.<T, Link>of(
                title,
                row -> new Link(address.apply(row), text.apply(row)),
                link -> Markup.link(link.address(), link.text()));
    }

    private record Link(String address, String text) {}

    public TableColumn<T, V> alignedRight(boolean right) {
        return new TableColumn<>(title, value, draw, right, sortKey, help);
    }

    public TableColumn<T, V> sortedBy(@Nullable String key) {
        return new TableColumn<>(title, value, draw, numeric, key, help);
    }

    public TableColumn<T, V> explained(String meaning) {
        return new TableColumn<>(title, value, draw, numeric, sortKey, meaning);
    }

    boolean differs(T before, T after) {
        return !Objects.equals(value.apply(before), value.apply(after));
    }

    Component cell(T row) {
        return draw.apply(value.apply(row));
    }
}
