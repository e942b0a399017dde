package org.polymine.web.internal.console.rules;

import com.vaadin.flow.component.Text;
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
            return new Paragraph(new Text("No basket has "), left, new Text("."));
        } else if (both == 0) {
            return sentence("None of the baskets with ", left, " also has ", right, ".");
        }
        double lift = rule.number("lift");
        String often = lift == 1 ? "just as often" : Formats.ratio(lift) + " times as often";
        String usual = ": " + often + " as baskets in general (" + RuleMeasure.EXPECTED_CONFIDENCE.text(rule) + ").";
        String share = Formats.percent(confidence);
        if (weighted) {
            return sentence(
                    "Of the baskets with ",
                    left,
                    ", which weigh " + Formats.number(both / confidence) + ", " + share + " by weight also have ",
                    right,
                    usual);
        }
        return sentence(
                "Of the " + Formats.count(Math.round(both / confidence), "basket") + " with ",
                left,
                ", " + Formats.count(Math.round(both)) + " (" + share + ") also " + (both == 1 ? "has " : "have "),
                right,
                usual);
    }

    private static Paragraph sentence(String start, Span left, String middle, Span right, String end) {
        return new Paragraph(new Text(start), left, new Text(middle), right, new Text(end));
    }

    static String measures(Row rule) {
        return "Support " + RuleMeasure.SUPPORT.text(rule) + ", confidence " + RuleMeasure.CONFIDENCE.text(rule)
                + ", lift " + RuleMeasure.LIFT.text(rule);
    }

    static List<RuleKind> kinds(Row rule) {
        return RuleKind.in(rule.table().schema()).stream()
                .filter(kind -> rule.text(kind.column()).equals(kind.label()))
                .toList();
    }

    static String meaning(RuleKind kind) {
        return switch (kind) {
            case REDUNDANT -> "An item on the left adds nothing: it is in every basket that holds the others.";
            case UNPRODUCTIVE ->
                "With only some of the left side, or none of it, the right side is at least as likely.";
            case PADDED -> "One of its items may be there by chance: the rule is about as good without it.";
            case MIRRORED -> "The same rule the other way round is in the result, and is at least as confident.";
            case INSIGNIFICANT -> "Chance could have made it, given how many rules were tried.";
            case KNOWN -> "The project has recorded it as known already.";
        };
    }

    static String meaningOfStatus(String status) {
        return switch (status) {
            case "holding" -> "The newer data bear it out: it keeps most of its lift, confidence and support.";
            case "fading" ->
                "In the newer data it has lost a third of its confidence or of its lift's distance from 1, or half of its support.";
            case "reversed" -> "In the newer data its lift is on the other side of 1, by more than chance.";
            default -> "No basket of the newer data has its left side.";
        };
    }

    private static Span listed(List<String> items) {
        Span list = new Span();
        for (int index = 0; index < items.size(); index++) {
            if (index > 0) {
                list.add(index == items.size() - 1 ? " and " : ", ");
            }
            list.add(Markup.span("item", items.get(index)));
        }
        return list;
    }
}
