package org.polymine.web.internal.console.result;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.result.ResultDetails;
import org.polymine.service.result.ResultDetails.PartInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Json;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Chart;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.drawing.Picture;

/** A part's own drawings, above its rows. */
final class DrawnPart extends Div {
    private static final long serialVersionUID = 1;
    private static final int BAR_HEIGHT = 22;

    private final transient Access access;
    private final transient ResultDetails result;
    private final transient PartInfo part;
    private final Div pictures = Markup.div("stack");
    private final transient Background reading = new Background(pictures);

    DrawnPart(Access access, ResultDetails result, PartReader reader) {
        this.access = access;
        this.result = result;
        this.part = reader.part();
        String choice = part.drawings().choice();
        List<String> labels =
                choice == null ? List.of() : part.schema().field(choice).labels();
        addClassName("stack");
        if (choice != null && labels.size() > 1) {
            add(Markup.div("filters", Fields.choice(Formats.label(choice), labels, labels.get(0), label -> {
                if (label != null) {
                    show(label);
                }
            })));
        }
        add(pictures);
        if (part.rows() > 0) {
            add(new PartTable(reader));
        }
        show(labels.isEmpty() ? null : labels.get(0));
    }

    private void show(@Nullable String label) {
        reading.run(
                () -> Picture.of(access, result, part, label),
                this::draw,
                reason -> Markup.replace(pictures, Notice.error().say(reason)));
    }

    private void draw(Picture.Gallery gallery) {
        Div cards = Markup.div("pictures");
        int count = gallery.pictures().size();
        for (Picture picture : gallery.pictures()) {
            Div card = Markup.card(picture.title(), view(picture, count));
            card.setClassName(
                    "half",
                    isNarrow(picture)
                            && gallery.pictures().stream()
                                            .filter(DrawnPart::isNarrow)
                                            .count()
                                    > 1);
            cards.add(card);
        }
        Markup.replace(pictures, cards);
        if (!gallery.note().isEmpty()) {
            pictures.add(Markup.hint(gallery.note()));
        }
    }

    /** Plots over time stand one above the other, so that their moments line up. */
    private static boolean isNarrow(Picture picture) {
        return picture instanceof Picture.Plot plot
                ? !plot.traces().time()
                : picture instanceof Picture.Plain plain && plain.element().hasClass("narrow");
    }

    private Component view(Picture picture, int among) {
        if (picture instanceof Picture.Plot plot) {
            return Chart.of(plot.traces(), among == 1 ? 420 : among == 2 ? 320 : 240);
        } else if (picture instanceof Picture.Bars bars) {
            return Chart.of(
                    Chart.Kind.BARS,
                    bars.title(),
                    bars.labels(),
                    bars.values().entrySet().stream()
                            .map(column -> new Chart.Series(column.getKey(), column.getValue()))
                            .toList(),
                    70 + bars.labels().size() * (BAR_HEIGHT + 8 * (bars.values().size() - 1)));
        } else if (picture instanceof Picture.Tree tree) {
            return new DendrogramCut(access, result.info(), tree);
        } else if (picture instanceof Picture.Network network) {
            HtmlContainer graph = new HtmlContainer("polymine-network");
            graph.getElement().setProperty("web", Json.write(network.web()));
            return graph;
        }
        return Markup.of(((Picture.Plain) picture).element());
    }
}
