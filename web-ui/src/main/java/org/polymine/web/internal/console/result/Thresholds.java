package org.polymine.web.internal.console.result;

import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.polymine.service.result.Condition;
import org.polymine.web.internal.console.widget.Fields;

/** Fields that each set a lower bound on a column. */
public final class Thresholds {
    private final Map<String, Double> bounds = new HashMap<>();
    private final Runnable changed;

    public Thresholds(Runnable changed) {
        this.changed = changed;
    }

    public List<Condition> conditions() {
        return bounds.entrySet().stream()
                .<Condition>map(bound -> new Condition.AtLeast(bound.getKey(), bound.getValue()))
                .toList();
    }

    public TextField number(String column) {
        return field(column, 0);
    }

    /** Typed as a percentage, as the table shows it. */
    public TextField percent(String column) {
        TextField field = field(column, 2);
        field.setSuffixComponent(new Span("%"));
        return field;
    }

    /** The point is moved in decimal, so that 7% is exactly the double that a share of 0.07 is. */
    private TextField field(String column, int decimalShift) {
        TextField field = new TextField("Min " + column);
        field.addClassName("narrow");
        Fields.atEachPause(field, () -> {
            Optional<BigDecimal> number = Fields.number(field.getValue());
            Fields.mark(field, number.isPresent() || field.getValue().isBlank() ? null : "Not a number");
            number.ifPresentOrElse(
                    bound -> bounds.put(
                            column, bound.scaleByPowerOfTen(-decimalShift).doubleValue()),
                    () -> bounds.remove(column));
            changed.run();
        });
        return field;
    }
}
