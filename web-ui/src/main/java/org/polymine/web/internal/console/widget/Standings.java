package org.polymine.web.internal.console.widget;

import static java.util.Objects.requireNonNullElse;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.polymine.service.run.Leaderboard;
import org.polymine.web.internal.console.page.Markup;

/** A contest's leaderboard, live or finished. */
public final class Standings extends Div {
    private static final long serialVersionUID = 1;

    private final DataTable<Line> table;

    /** {@code proposal} is empty for most. */
    public record Line(Leaderboard.Line entry, String proposal) {}

    public Standings(String measure) {
        table = new DataTable<>(
                tr("Leaderboard"),
                List.of(
                        TableColumn.of(tr("Method"), Standings::method),
                        TableColumn.of(tr("Status"), line -> line.entry().status(), Standings::status),
                        figure(Formats.figure(measure), Leaderboard.Line::score, Formats::number)
                                .explained(tr("The mean over the folds that it has run")),
                        figure(tr("Spread"), Leaderboard.Line::deviation, spread -> "± " + Formats.number(spread))
                                .explained(tr("The standard deviation over those folds")),
                        TableColumn.number(
                                tr("Folds"),
                                line -> Integer.toString(line.entry().folds())),
                        figure(
                                        "p",
                                        Leaderboard.Line::pValue,
                                        p -> p < 0.001 ? "<0.001" : String.format(Locale.ROOT, "%.3f", p))
                                .explained(
                                        tr(
                                                "The corrected resampled t-test against the best. Below 0.05, it is measurably worse")),
                        figure(tr("Time"), Leaderboard.Line::seconds, Formats::seconds)
                                .explained(tr("For one fold, on one core")),
                        TableColumn.of(
                                tr("Note"),
                                line -> requireNonNullElse(line.entry().note(), ""),
                                note -> Markup.titled(Markup.span("hint one-line", note), note))));
        addClassName("standings");
        add(table);
    }

    public Standings show(List<Line> lines) {
        table.show(lines);
        return this;
    }

    private static TableColumn<Line, String> figure(
            String title, Function<Leaderboard.Line, @Nullable Double> value, Function<Double, String> spelling) {
        return TableColumn.number(
                title,
                line -> Optional.ofNullable(value.apply(line.entry()))
                        .map(spelling)
                        .orElse(""));
    }

    private static Component method(Line line) {
        Div cell = Markup.div(
                "inline",
                new Span(line.entry().method()),
                Markup.span("muted", line.entry().settings()));
        if (!line.proposal().isEmpty()) {
            cell.add(Markup.span("badge succeeded", Terms.label(line.proposal())));
        }
        return cell;
    }

    private static Component status(String status) {
        return Markup.span(
                switch (status) {
                    case "racing" -> "badge running";
                    case "failed", "hung" -> "badge failed";
                    case "finished" -> "nowrap";
                    default -> "nowrap muted";
                },
                Terms.label(status));
    }
}
