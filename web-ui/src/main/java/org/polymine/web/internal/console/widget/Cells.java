package org.polymine.web.internal.console.widget;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.run.RunState;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Markup;

/** Draws the values of tables. */
public final class Cells {
    private static final int HASH_DIGITS = 12;
    private static final int MAX_ITEMS = 40;
    private static final int MAX_CHARACTERS = 2_000;

    private Cells() {}

    /** A value of {@link Row#value} as it is stored, with no rounding or grouping. */
    public static Component exact(@Nullable Object value) {
        if (value == null) {
            return Markup.span("missing", tr("missing"));
        }
        return value instanceof List<?> items ? items(items) : new Text(plain(value));
    }

    /** A computed value, rounded for reading. The tooltip has all the digits. */
    public static Component rounded(@Nullable Object value) {
        if (value instanceof Double number) {
            return Markup.titled(new Span(Formats.number(number)), number.toString());
        }
        return exact(value);
    }

    private static String plain(Object value) {
        if (value instanceof Double number && Math.abs(number) < 1e21 && (number == 0 || Math.abs(number) > 1e-9)) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        String text = value.toString();
        return text.length() > MAX_CHARACTERS ? text.substring(0, MAX_CHARACTERS) + "…" : text;
    }

    public static Component items(List<?> items) {
        return items(items, MAX_ITEMS);
    }

    public static Component items(List<?> items, int most) {
        Div chips = Markup.div("chips");
        items.stream().limit(most).forEach(item -> chips.add(Markup.span("chip", plain(item))));
        if (items.size() > most) {
            chips.add(Markup.span("muted", tr("and {0} more", Formats.count(items.size() - most))));
        }
        return chips;
    }

    /** A pattern such as {@code (a, b) then (c)}, with a chip for each element. */
    public static Component sequence(String pattern) {
        Div chips = Markup.div("chips");
        for (String element : pattern.replaceFirst("(?s)^\\((.*)\\)$", "$1").split("\\) then \\(", MAX_ITEMS)) {
            if (chips.getComponentCount() > 0) {
                chips.add(Markup.span("muted", "→"));
            }
            chips.add(Markup.span("chip", plain(element)));
        }
        return chips;
    }

    /** A share as a percentage over a bar. */
    public static Component share(double share) {
        Span cell = Markup.span("share", Formats.percent(share));
        cell.getStyle().set("--share", Double.toString(Double.isNaN(share) ? 0 : share));
        return cell;
    }

    /** The first digits, with all of them in the tooltip. */
    public static Component hash(String sha256) {
        return Markup.titled(Markup.span("mono muted", sha256.substring(0, HASH_DIGITS)), "SHA-256 " + sha256);
    }

    public static Component state(RunState state) {
        return Markup.span("badge " + state.id(), Terms.label(state.id()));
    }

    public static Component progress(double fraction) {
        HtmlContainer bar = new HtmlContainer("progress");
        bar.getElement().setAttribute("value", Double.toString(fraction)).setAttribute("aria-label", tr("Progress"));
        return Markup.div("progress", bar, new Span((int) (fraction * 100) + "%"));
    }
}
