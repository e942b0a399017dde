package org.polymine.web.internal.console.explore;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.TextField;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.polymine.api.Field;
import org.polymine.api.Schema;
import org.polymine.service.explore.ColumnProfile;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.Chart;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.Facts;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.TableColumn;
import org.polymine.web.internal.console.widget.Terms;

/** A card for each column, a dozen at a time. */
public final class ProfilePanel extends Div {
    private static final long serialVersionUID = 1;
    private static final int AT_ONCE = 12;
    private static final Map<String, String> FIGURES = Map.of("p5", "5%", "p25", "25%", "p75", "75%", "p95", "95%");

    private final transient Function<Field, ColumnProfile> profiles;
    private final Div cards = Markup.div("card-grid profiles-grid");
    private final NativeButton more = Buttons.button(tr("More columns"), button -> addCards());
    private final transient Deque<Field> waiting = new ArrayDeque<>();

    public ProfilePanel(Access access, String reference, Schema schema) {
        profiles = field -> access.explorer().profile(access.caller(), reference, field.name());
        TextField find = new TextField();
        find.setAriaLabel(tr("Find a column"));
        find.setPlaceholder(tr("Find a column"));
        find.setVisible(schema.fields().size() > AT_ONCE);
        Fields.atEachPause(find, () -> show(schema, find.getValue()));
        addClassName("stack");
        add(find, cards, new Div(more));
        show(schema, "");
    }

    private void show(Schema schema, String text) {
        cards.removeAll();
        waiting.clear();
        schema.fields().stream()
                .filter(field -> field.name()
                        .toLowerCase(Locale.ROOT)
                        .contains(text.strip().toLowerCase(Locale.ROOT)))
                .forEach(waiting::add);
        if (waiting.isEmpty()) {
            cards.add(Markup.hint(tr("No column has such a name.")));
        }
        addCards();
    }

    private void addCards() {
        for (int added = 0; added < AT_ONCE && !waiting.isEmpty(); added++) {
            Field field = waiting.remove();
            cards.add(Markup.div(
                    "card",
                    Markup.div(
                            "spread",
                            new H3(field.name()),
                            Markup.span(
                                    "badge",
                                    Terms.word(field.type().id()) + " · "
                                            + Terms.word(field.role().id()))),
                    Background.later(() -> profiles.apply(field), ProfilePanel::draw)));
        }
        more.setVisible(!waiting.isEmpty());
    }

    private static Component draw(ColumnProfile profile) {
        Div body = Markup.div(
                "stack",
                Markup.hint((profile.missing() == 0
                                ? tr("None missing")
                                : tr(
                                        "{0} missing ({1})",
                                        Formats.count(profile.missing()),
                                        Formats.percent((double) profile.missing() / profile.rows())))
                        + " · " + tr("{0} distinct", Formats.count(profile.distinct()))));
        List<ColumnProfile.Bar> bars = profile.bars();
        if (profile.type().isQuantity() && !bars.isEmpty()) {
            body.add(Chart.of(
                    Chart.Kind.HISTOGRAM,
                    tr("Histogram of {0}", profile.name()),
                    bars.stream().map(ColumnProfile.Bar::label).toList(),
                    List.of(new Chart.Series(
                            tr("Rows"),
                            bars.stream().map(ColumnProfile.Bar::count).toList())),
                    130));
        } else if (!bars.isEmpty()) {
            body.add(new DataTable<>(
                            tr("Commonest values of {0}", profile.name()),
                            countColumns(tr("Value"), tr("Rows"), profile.rows()))
                    .show(bars));
        }
        Facts figures = new Facts();
        profile.figures()
                .forEach((name, value) -> figures.fact(
                        FIGURES.getOrDefault(name, Terms.label(name)),
                        value instanceof Long whole ? new Text(Formats.count(whole)) : Cells.rounded(value)));
        body.add(figures);
        return body;
    }

    static List<TableColumn<ColumnProfile.Bar, ?>> countColumns(String value, String count, long total) {
        return List.of(
                TableColumn.of(value, ColumnProfile.Bar::label, Cells::exact),
                TableColumn.number(count, bar -> Formats.count(bar.count())),
                TableColumn.<ColumnProfile.Bar>of(tr("Share"), bar -> Cells.share((double) bar.count() / total))
                        .alignedRight(true));
    }
}
