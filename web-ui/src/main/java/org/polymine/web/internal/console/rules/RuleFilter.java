package org.polymine.web.internal.console.rules;

import static java.util.stream.Collectors.joining;

import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.html.Div;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
        either = Fields.filter("Item", items, chosen -> changed.run());
        left = Fields.filter("On the left", items, chosen -> changed.run());
        right = Fields.filter("On the right", items, chosen -> changed.run());
        dropped = Fields.filter("Leave out", items, chosen -> changed.run());
        dropped.setPlaceholder("Nothing");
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
                thresholds.most("Max on right", "consequent"),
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
                            "Support " + range(to.minSupport(), to.maxSupport()) + ", confidence "
                                    + range(to.minConfidence(), to.maxConfidence())),
                    Buttons.small(Buttons.button("Whole plot", button -> narrow(null))));
        }
        changed.run();
    }

    private static String range(double least, double most) {
        return Stream.of(least, most).map(Formats::percent).distinct().collect(joining(" to "));
    }
}
