package org.polymine.web.internal.console.result;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.polymine.service.result.PartQuery;
import org.polymine.service.result.PartQuery.ItemCondition;
import org.polymine.web.internal.console.widget.Formats;

/** Which rules to show: by an item on some side, by lower bounds, and without certain items. */
final class RuleFilter extends Div {
    private static final long serialVersionUID = 1;

    private final ComboBox<String> item;
    private final Select<Side> side = new Select<>();
    private final MultiSelectComboBox<String> dropped;
    private final transient Thresholds thresholds;

    private enum Side {
        EITHER,
        LEFT,
        RIGHT;

        List<String> columns() {
            return switch (this) {
                case EITHER -> List.of("antecedent", "consequent");
                case LEFT -> List.of("antecedent");
                case RIGHT -> List.of("consequent");
            };
        }
    }

    RuleFilter(List<String> items, Runnable changed) {
        item = new ComboBox<>("Item", items);
        item.setPlaceholder("Any");
        item.setClearButtonVisible(true);
        side.setLabel("Side");
        side.setItems(Side.values());
        side.setItemLabelGenerator(value -> Formats.label(value.name().toLowerCase(Locale.ROOT)));
        side.setValue(Side.EITHER);
        side.addClassName("narrow");
        dropped = new MultiSelectComboBox<>("Leave out", items);
        dropped.setPlaceholder("Nothing");
        dropped.setClearButtonVisible(true);
        item.addValueChangeListener(event -> changed.run());
        side.addValueChangeListener(event -> changed.run());
        dropped.addValueChangeListener(event -> changed.run());
        thresholds = new Thresholds(changed);
        addClassName("filters");
        add(
                item,
                side,
                thresholds.percent("support"),
                thresholds.percent("confidence"),
                thresholds.number("lift"),
                dropped);
    }

    PartQuery query() {
        List<ItemCondition> conditions = new ArrayList<>();
        item.getOptionalValue()
                .ifPresent(wanted ->
                        conditions.add(new ItemCondition(side.getValue().columns(), wanted, true)));
        dropped.getValue()
                .forEach(unwanted -> conditions.add(new ItemCondition(Side.EITHER.columns(), unwanted, false)));
        return new PartQuery(thresholds.bounds(), conditions, Map.of(), null, false);
    }

    void require(String wanted) {
        item.setValue(wanted);
    }

    void drop(String unwanted) {
        if (unwanted.equals(item.getValue())) {
            item.clear();
        }
        dropped.select(unwanted);
    }
}
