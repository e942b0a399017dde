package org.polymine.web.internal.console.rules;

import static org.polymine.web.internal.Words.key;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.polymine.api.Schema;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.TableColumn;

/** The measures of a rule, in the order in which they are shown. A result may lack some. */
enum RuleMeasure {
    COUNT(key("Count"), key("The baskets that hold both sides."), Formats::number),
    SUPPORT(key("Support"), key("The share of all baskets that hold both sides."), Formats::percent),
    CONFIDENCE(
            key("Confidence"),
            key("Of the baskets with the left side, the share that hold the right side too."),
            Formats::percent),
    EXPECTED_CONFIDENCE(
            key("Expected confidence"), key("The share of all baskets that hold the right side."), Formats::percent),
    LIFT(
            key("Lift"),
            key("Confidence over expected confidence. Above 1, the sides attract each other."),
            Formats::ratio),
    LEVERAGE(key("Leverage"), key("Support, less what it would be if the sides were independent."), Formats::number),
    CONVICTION(
            key("Conviction"),
            key("How much more often the rule would fail if the sides were independent; ∞ if it never fails."),
            Formats::ratio),
    KULCZYNSKI(
            key("Kulczynski"),
            key("The mean of the confidence each way. Baskets with neither side do not move it."),
            Formats::ratio),
    ALL_CONFIDENCE(key("All-confidence"), key("The lower of the confidences each way."), Formats::ratio),
    CHI_SQUARED(
            key("Chi-square"), key("How far the counts are from independence, in either direction."), Formats::number),
    FISHER_P(
            key("Fisher p"),
            key("The chance of meeting this often if the sides were independent, for this rule alone."),
            RuleMeasure::chance),
    CORRECTED_P(
            key("Corrected p"),
            key("That chance, allowing for all the rules that the search could have found."),
            RuleMeasure::chance),
    EARLIER_SUPPORT(key("Earlier support"), key("Its support in the data that it was mined from."), Formats::percent),
    EARLIER_CONFIDENCE(
            key("Earlier confidence"), key("Its confidence in the data that it was mined from."), Formats::percent),
    EARLIER_LIFT(key("Earlier lift"), key("Its lift in the data that it was mined from."), Formats::ratio);

    final String title;
    final String meaning;

    @SuppressWarnings("ImmutableEnumChecker") // References to static methods.
    private final DoubleFunction<String> format;

    RuleMeasure(String title, String meaning, DoubleFunction<String> format) {
        this.title = title;
        this.meaning = meaning;
        this.format = format;
    }

    static List<RuleMeasure> in(Schema rules) {
        return Stream.of(values())
                .filter(measure -> rules.find(measure.column()).isPresent())
                .toList();
    }

    String column() {
        return name().toLowerCase(Locale.ROOT);
    }

    String text(Row rule) {
        return format.apply(rule.number(column()));
    }

    /** A retest has an earlier support, confidence and lift, which can stand below the new ones. */
    TableColumn<Row, ?> tableColumn(boolean withEarlier) {
        return TableColumn.<Row>of(
                        tr(title),
                        row -> withEarlier
                                ? new Div(
                                        cell(row.number(column())),
                                        Markup.span(
                                                "hint", tr("was {0}", format.apply(row.number("earlier_" + column())))))
                                : cell(row.number(column())))
                .alignedRight(true)
                .sortedBy(column())
                .explained(tr(meaning));
    }

    private Component cell(double value) {
        if (Double.isNaN(value)) {
            return Markup.span("missing", tr("undefined"));
        }
        return this == CONFIDENCE
                ? Cells.share(value)
                : Markup.titled(new Span(format.apply(value)), Double.toString(value));
    }

    /** A chance of 0 is one too small for a double. */
    private static String chance(double p) {
        if (p == 0) {
            return "<1e-300";
        }
        return p < 0.001 ? String.format(Locale.ROOT, "%.1e", p) : Formats.number(p);
    }
}
