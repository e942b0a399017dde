package org.polymine.web.internal.console.widget;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;

/** A table that reads one page at a time, off the UI thread. */
public final class PagedTable<T> extends Div {
    private static final long serialVersionUID = 1;

    private final DataTable<T> table;
    private final String noun;
    private final int pageSize;
    private final transient Background background = new Background(this);
    private final Notice failure = Notice.error();
    private final Span position = new Span(tr("Loading…"));
    private final NativeButton first = pageButton("«", tr("First page"), () -> 0);
    private final NativeButton previous = pageButton("‹", tr("Previous page"), () -> offset() - pageSize());
    private final NativeButton next = pageButton("›", tr("Next page"), () -> offset() + pageSize());
    private final NativeButton last = pageButton("»", tr("Last page"), this::lastOffset);
    private final Div buttons = Markup.div("actions", first, previous, next, last);
    private transient Source<T> source = (start, limit) -> new Slice<>(List.of(), 0);
    private volatile long offset;
    private long total;

    /** Reads a page. It is called on another thread. */
    public interface Source<T> {
        Slice<T> read(long offset, int limit);
    }

    /** A page of rows, and how many there are in all. */
    public record Slice<T>(List<T> rows, long total) {}

    /** The noun names one row, such as "rule". It is English, and is translated here. */
    public PagedTable(String noun, int pageSize, List<TableColumn<T, ?>> columns) {
        this.noun = noun;
        this.pageSize = pageSize;
        table = new DataTable<>(Formats.label(nouns()), columns);
        buttons.setVisible(false);
        addClassName("paged-table");
        add(failure, table, Markup.div("pager", position, buttons));
    }

    /** Shows the first page of other rows. */
    public PagedTable<T> read(Source<T> newSource) {
        source = newSource;
        turnTo(0);
        return this;
    }

    /** Shows rows that are at hand, and stays on the same page where it can. */
    public PagedTable<T> show(List<T> rows) {
        source = (start, limit) ->
                new Slice<>(rows.stream().skip(start).limit(limit).toList(), rows.size());
        total = rows.size();
        long start = Math.min(offset, lastOffset());
        offset = start;
        display(source.read(start, pageSize));
        return this;
    }

    public PagedTable<T> whenOpened(Consumer<T> action) {
        table.whenOpened(action);
        return this;
    }

    public void refresh() {
        open(offset);
    }

    public void offerSorting(Sort current, Consumer<Sort> chosen) {
        table.offerSorting(current, chosen);
    }

    private void turnTo(long start) {
        table.getElement().executeJs("this.scrollTop = 0");
        open(start);
    }

    private void open(long start) {
        offset = start;
        Source<T> reading = source;
        background.run(() -> reading.read(start, pageSize), this::display, failure::say);
    }

    private void display(Slice<T> slice) {
        total = slice.total();
        if (offset > lastOffset()) {
            // The page's rows have gone since it was opened.
            turnTo(lastOffset());
            return;
        }
        failure.clear();
        table.show(slice.rows());
        boolean paged = total > pageSize;
        String all = Formats.count(total, noun);
        String range = tr(
                "{0}–{1} of {2}",
                Formats.count(offset + 1), Formats.count(offset + slice.rows().size()), all);
        position.setText(total == 0 ? tr("No {0}", nouns()) : paged ? range : all);
        buttons.setVisible(paged);
        List.of(first, previous).forEach(button -> button.setEnabled(offset > 0));
        List.of(next, last).forEach(button -> button.setEnabled(offset < lastOffset()));
    }

    private String nouns() {
        return tr(noun + "s");
    }

    long offset() {
        return offset;
    }

    private int pageSize() {
        return pageSize;
    }

    private long lastOffset() {
        return Math.max(0, total - 1) / pageSize * pageSize;
    }

    private NativeButton pageButton(String symbol, String label, LongSupplier target) {
        NativeButton button = Buttons.small(Buttons.button(
                symbol, pressed -> turnTo(Math.max(0, Math.min(target.getAsLong(), lastOffset())))));
        button.setAriaLabel(label);
        return Markup.titled(button, label);
    }
}
