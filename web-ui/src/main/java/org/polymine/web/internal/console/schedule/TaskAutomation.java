package org.polymine.web.internal.console.schedule;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.rights.Right;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.alert.AlertRuleColumns;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.TableColumn;

/** A task's schedules and alert rules, for its page. */
public final class TaskAutomation extends Div {
    private static final long serialVersionUID = 1;

    public TaskAutomation(Access access, String task) {
        Map<String, List<String>> forTask = Map.of("task", List.of(task));
        addClassNames("columns", "even", "task-automation");
        add(card(
                access,
                tr("Schedules"),
                Buttons.link(Glyph.CLOCK, tr("Add a schedule"), Addresses.with(Addresses.SCHEDULE_FORM, forTask)),
                tr("It runs only when someone starts it."),
                List.of(ScheduleColumns.name(), ScheduleColumns.next(), ScheduleColumns.last()),
                () -> access.schedules().list(access.caller(), task)));
        if (access.may(Right.ANALYST)) {
            add(card(
                    access,
                    tr("Alert rules"),
                    Buttons.link(
                            Glyph.BELL, tr("Add an alert rule"), Addresses.with(Addresses.ALERT_RULE_FORM, forTask)),
                    tr("A failed run reaches the inbox with no rule."),
                    List.of(AlertRuleColumns.name(), AlertRuleColumns.condition(), AlertRuleColumns.state()),
                    () -> access.alertRules().list(access.caller(), task)));
        }
    }

    private static <T> Div card(
            Access access,
            String title,
            Anchor adding,
            String whenEmpty,
            List<TableColumn<T, ?>> columns,
            Supplier<List<T>> read) {
        DataTable<T> table = new DataTable<>(title, columns);
        Paragraph none = Markup.hint(whenEmpty);
        Div card = Markup.div("card", Markup.div("spread", new H2(title), Buttons.small(adding)), table, none);
        Live.follow(card, access, EnumSet.of(Topic.SCHEDULES, Topic.ALERTS), read, rows -> {
            table.show(rows).setVisible(!rows.isEmpty());
            none.setVisible(rows.isEmpty());
        });
        return card;
    }
}
