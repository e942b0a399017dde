package org.polymine.web.internal.console.result;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.polymine.service.result.Condition;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Terms;

/** Fields that each set a bound on a column. */
public final class Thresholds {
    private final Map<String, Condition> bounds = new HashMap<>();
    private final Runnable changed;

    public Thresholds(Runnable changed) {
        this.changed = changed;
    }

    public List<Condition> conditions() {
        return List.copyOf(bounds.values());
    }

    public TextField number(String column) {
        return field(tr("Min {0}", Terms.word(column)), bound -> new Condition.AtLeast(column, bound.doubleValue()));
    }

    /** Typed as a percentage, as the table shows it. The point is moved in decimal, so that 7% is exactly the double 0.07. */
    public TextField percent(String column) {
        TextField field = field(
                tr("Min {0}", Terms.word(column)),
                bound -> new Condition.AtLeast(
                        column, bound.scaleByPowerOfTen(-2).doubleValue()));
        field.setSuffixComponent(new Span("%"));
        return field;
    }

    /** The most items in a column of them. */
    public TextField most(String label, String column) {
        TextField field = field(label, bound -> new Condition.AtMost(column, bound.doubleValue()));
        field.setSuffixComponent(new Span(tr("items|unit")));
        return field;
    }

    private TextField field(String label, Function<BigDecimal, Condition> condition) {
        TextField field = new TextField(label);
        field.addClassName("narrow");
        Fields.atEachPause(field, () -> {
            Optional<BigDecimal> number = Fields.number(field.getValue());
            Fields.mark(field, number.isPresent() || field.getValue().isBlank() ? null : tr("Not a number"));
            number.ifPresentOrElse(bound -> bounds.put(label, condition.apply(bound)), () -> bounds.remove(label));
            changed.run();
        });
        return field;
    }
}
