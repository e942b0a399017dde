package org.polymine.web.internal.console.widget;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import java.util.EnumSet;
import java.util.List;
import org.polymine.service.Polymine;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;

/** A paged list of objects in a card, or an empty state in its place. */
public final class Listing<T> extends Div {
    private static final long serialVersionUID = 1;
    private static final int PAGE_SIZE = 50;

    private final PagedTable<T> table;
    private final Div card;
    private final Component whenEmpty;

    public Listing(String noun, Component whenEmpty, List<TableColumn<T, ?>> columns) {
        this.whenEmpty = whenEmpty;
        table = new PagedTable<>(noun, PAGE_SIZE, columns);
        card = Markup.div("card flush", table);
        add(card, whenEmpty);
    }

    public void show(List<T> rows) {
        table.show(rows);
        setEmpty(rows.isEmpty());
    }

    /** For a list too long to hold. The function is called at each change, and at each turn of the page. */
    public void follow(Access access, Polymine.Topic topic, PagedTable.Source<T> source) {
        table.read(source);
        Live.follow(this, access, EnumSet.of(topic), () -> source.read(table.offset(), PAGE_SIZE), page -> {
            setEmpty(page.total() == 0);
            table.refresh();
        });
    }

    private void setEmpty(boolean empty) {
        card.setVisible(!empty);
        whenEmpty.setVisible(empty);
    }
}
