package org.polymine.web.internal.console.alert;

import static java.util.Objects.requireNonNullElse;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.polymine.service.alert.AlertCondition;
import org.polymine.service.alert.AlertRuleInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.TableColumn;

/** The columns of a list of alert rules. */
public final class AlertRuleColumns {
    private AlertRuleColumns() {}

    public static TableColumn<AlertRuleInfo, ?> name() {
        return TableColumn.link(
                tr("Alert rule"), AlertRuleInfo::name, rule -> Addresses.under(Addresses.ALERT_RULE_FORM, rule.name()));
    }

    public static TableColumn<AlertRuleInfo, ?> condition() {
        return TableColumn.of(
                tr("Alert when"),
                rule -> words(rule.definition().when()),
                words -> Markup.div("wrapped", new Text(words)));
    }

    public static TableColumn<AlertRuleInfo, ?> state() {
        return TableColumn.of(tr("State"), AlertRuleColumns::state);
    }

    private static Component state(AlertRuleInfo rule) {
        Long alert = rule.openAlert();
        if (rule.paused()) {
            return Markup.span("badge cancelled", tr("Paused"));
        }
        return alert == null
                ? Markup.span("badge succeeded", tr("Watching"))
                : Markup.link(Addresses.alert(alert), Markup.span("badge failed", tr("Alerting")));
    }

    private static String words(AlertCondition when) {
        String subject = when.task()
                + (when.step() == null ? "" : " / " + when.step())
                + (when.part() == null ? "" : " / " + when.part());
        return switch (when.kind()) {
            case FAILURE -> when.task() == null ? tr("Any task fails") : tr("{0} fails", subject);
            case FIGURE -> figure(when, subject);
            case ROWS -> tr("{0} is not empty", requireNonNullElse(when.table(), subject));
            case DRIFT ->
                tr(
                        "Inputs of {0} drift above {1}",
                        subject, plain(requireNonNullElse(when.above(), AlertCondition.USUAL_DRIFT_BOUND)));
            case FEED -> tr("{0} gets no new version within {1}", when.table(), when.within());
        };
    }

    private static String figure(AlertCondition when, String subject) {
        if (when.above() == null) {
            return tr("{0} of {1} is below {2}", when.figure(), subject, plain(when.below()));
        }
        return when.below() == null
                ? tr("{0} of {1} is above {2}", when.figure(), subject, plain(when.above()))
                : tr(
                        "{0} of {1} is below {2} or above {3}",
                        when.figure(), subject, plain(when.below()), plain(when.above()));
    }

    static String plain(@Nullable Double bound) {
        return bound == null
                ? ""
                : BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString();
    }
}
