package org.polymine.web.internal.console.rules;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import java.util.List;
import org.polymine.service.rule.Rule;
import org.polymine.service.rule.RuleKind;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Formats;

/** A rule, and what has been found about it, in plain words. */
final class RuleWords {

    private RuleWords() {}

    static Rule rule(Row row) {
        return new Rule(row.items("antecedent"), row.items("consequent"));
    }

    /** Items are set in bold, since they may hold commas and numbers themselves. */
    static Paragraph sentence(Row rule, boolean weighted) {
        Span left = listed(rule.items("antecedent"));
        Span right = listed(rule.items("consequent"));
        double both = rule.number("count");
        double confidence = rule.number("confidence");
        if (Double.isNaN(confidence)) {
            return Markup.sentence(tr("No basket has {0}."), left);
        } else if (both == 0) {
            return Markup.sentence(tr("None of the baskets with {0} also has {1}."), left, right);
        }
        double lift = rule.number("lift");
        String usual = RuleMeasure.EXPECTED_CONFIDENCE.text(rule);
        String often = lift == 1
                ? tr("just as often as baskets in general ({0})", usual)
                : tr("{0} times as often as baskets in general ({1})", Formats.ratio(lift), usual);
        String share = Formats.percent(confidence);
        if (weighted) {
            return Markup.sentence(
                    tr("Of the baskets with {0}, which weigh {1}, {2} by weight also have {3}: {4}."),
                    left,
                    Formats.number(both / confidence),
                    share,
                    right,
                    often);
        }
        return Markup.sentence(
                both == 1
                        ? tr("Of the {0} with {1}, {2} ({3}) also has {4}: {5}.")
                        : tr("Of the {0} with {1}, {2} ({3}) also have {4}: {5}."),
                Formats.count(Math.round(both / confidence), "basket"),
                left,
                Formats.count(Math.round(both)),
                share,
                right,
                often);
    }

    static String measures(Row rule) {
        return tr(
                "Support {0}, confidence {1}, lift {2}",
                RuleMeasure.SUPPORT.text(rule), RuleMeasure.CONFIDENCE.text(rule), RuleMeasure.LIFT.text(rule));
    }

    static List<RuleKind> kinds(Row rule) {
        return RuleKind.in(rule.table().schema()).stream()
                .filter(kind -> rule.text(kind.column()).equals(kind.label()))
                .toList();
    }

    static String meaning(RuleKind kind) {
        return switch (kind) {
            case REDUNDANT -> tr("An item on the left adds nothing: it is in every basket that holds the others.");
            case UNPRODUCTIVE ->
                tr("With only some of the left side, or none of it, the right side is at least as likely.");
            case PADDED -> tr("One of its items may be there by chance: the rule is about as good without it.");
            case MIRRORED -> tr("The same rule the other way round is in the result, and is at least as confident.");
            case INSIGNIFICANT -> tr("Chance could have made it, given how many rules were tried.");
            case KNOWN -> tr("The project has recorded it as known already.");
        };
    }

    static String meaningOfStatus(String status) {
        return switch (status) {
            case "holding" -> tr("The newer data bear it out: it keeps most of its lift, confidence and support.");
            case "fading" ->
                tr(
                        "In the newer data it has lost a third of its confidence or of its lift's distance from 1, or half of its support.");
            case "reversed" -> tr("In the newer data its lift is on the other side of 1, by more than chance.");
            default -> tr("No basket of the newer data has its left side.");
        };
    }

    private static Span listed(List<String> items) {
        Span list = new Span();
        for (int index = 0; index < items.size(); index++) {
            if (index > 0) {
                list.add(index == items.size() - 1 ? " " + tr("and") + " " : ", ");
            }
            list.add(Markup.span("item", items.get(index)));
        }
        return list;
    }
}
