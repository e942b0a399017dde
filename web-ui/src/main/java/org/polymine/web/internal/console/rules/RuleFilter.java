package org.polymine.web.internal.console.rules;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.html.Div;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.result.Condition;
import org.polymine.service.rule.Rule;
import org.polymine.service.rule.RulePlot;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.result.Thresholds;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;

/** Which rules to show: by items on either side, by lower bounds, without certain items, and by a region of the plot. */
final class RuleFilter extends Div {
    private static final long serialVersionUID = 1;

    private final MultiSelectComboBox<String> either;
    private final MultiSelectComboBox<String> left;
    private final MultiSelectComboBox<String> right;
    private final MultiSelectComboBox<String> dropped;
    private final Div chosenRegion = Markup.div("inline region");
    private final transient Thresholds thresholds;
    private final transient Runnable changed;
    private transient RulePlot.@Nullable Region region;

    RuleFilter(List<String> items, Runnable changed) {
        this.changed = changed;
        either = Fields.filter(tr("Item"), items, chosen -> changed.run());
        left = Fields.filter(tr("On the left"), items, chosen -> changed.run());
        right = Fields.filter(tr("On the right"), items, chosen -> changed.run());
        dropped = Fields.filter(tr("Leave out"), items, chosen -> changed.run());
        dropped.setPlaceholder(tr("Nothing"));
        thresholds = new Thresholds(changed);
        chosenRegion.setVisible(false);
        addClassNames("filters", "rule-filter");
        add(
                either,
                left,
                right,
                dropped,
                thresholds.percent("support"),
                thresholds.percent("confidence"),
                thresholds.number("lift"),
                thresholds.most(tr("Max on right"), "consequent"),
                chosenRegion);
    }

    List<Condition> conditions() {
        List<Condition> conditions = new ArrayList<>(thresholds.conditions());
        either.getValue().forEach(item -> conditions.add(new Condition.Item(Rule.SIDES, item, true)));
        left.getValue().forEach(item -> conditions.add(new Condition.Item(List.of("antecedent"), item, true)));
        right.getValue().forEach(item -> conditions.add(new Condition.Item(List.of("consequent"), item, true)));
        dropped.getValue().forEach(item -> conditions.add(new Condition.Item(Rule.SIDES, item, false)));
        if (region != null) {
            conditions.addAll(region.conditions());
        }
        return conditions;
    }

    void require(String wanted) {
        either.setValue(wanted);
    }

    void drop(String unwanted) {
        List.of(either, left, right).forEach(field -> field.deselect(unwanted));
        dropped.select(unwanted);
    }

    /** Null for the whole plot. */
    void narrow(RulePlot.@Nullable Region to) {
        region = to;
        chosenRegion.setVisible(to != null);
        if (to != null) {
            Markup.replace(
                    chosenRegion,
                    Markup.span(
                            "chip",
                            tr(
                                    "Support {0}, confidence {1}",
                                    range(to.minSupport(), to.maxSupport()),
                                    range(to.minConfidence(), to.maxConfidence()))),
                    Buttons.small(Buttons.button(tr("Whole plot"), button -> narrow(null))));
        }
        changed.run();
    }

    private static String range(double least, double most) {
        String from = Formats.percent(least);
        String to = Formats.percent(most);
        return from.equals(to) ? from : tr("{0} to {1}", from, to);
    }
}
