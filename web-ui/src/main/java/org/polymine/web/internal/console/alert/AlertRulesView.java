package org.polymine.web.internal.console.alert;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import java.util.List;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.alert.AlertRuleInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.Listing;
import org.polymine.web.internal.console.widget.TableColumn;

/** Lists the alert rules. */
@Route(value = "alert-rules", layout = Frame.class)
public final class AlertRulesView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header(tr("Alerts"))
                .byline(tr("A failed run reaches the inbox with no rule."))
                .actions(Buttons.primary(Buttons.link(Glyph.ADD, tr("New alert rule"), Addresses.ALERT_RULE_FORM)));
        Listing<AlertRuleInfo> rules = new Listing<>(
                "alert rule",
                new EmptyState(
                        Glyph.BELL,
                        tr("No alert rules yet"),
                        tr(
                                "Hear of a weak model, drifted inputs, rows to look at, or data that is late: here, by e-mail or by webhook."),
                        Markup.link(Addresses.ALERT_RULE_FORM, tr("Add an alert rule"))),
                List.of(
                        AlertRuleColumns.name(),
                        AlertRuleColumns.condition(),
                        TableColumn.of(
                                tr("Also sent to"), rule -> rule.definition().addresses(), Cells::items),
                        AlertRuleColumns.state()));
        add(AlertTabs.at(Addresses.ALERT_RULES), rules);
        Live.follow(
                rules,
                access,
                EnumSet.of(Topic.ALERTS),
                () -> access.alertRules().list(access.caller(), null),
                rules::show);
    }
}
