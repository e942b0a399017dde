package org.polymine.web.internal.console.rules;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.polymine.api.Schema;
import org.polymine.service.result.Condition;
import org.polymine.service.result.PartQuery;
import org.polymine.service.result.ResultDetails;
import org.polymine.service.rule.RuleCounts;
import org.polymine.service.rule.RuleKind;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.result.PartReader;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.Sort;
import org.polymine.web.internal.console.widget.Switch;
import org.polymine.web.internal.console.widget.Terms;

/** Association rules as a table beside a link graph or a plot, which all follow one filter. */
public final class RulesPanel extends Div {
    private static final long serialVersionUID = 1;
    private static final int PAGE_SIZE = 25;
    private static final String ANY_STATUS = "all";

    private final transient RuleSource source;
    private final transient RuleTools tools;
    private final RuleFilter filter;
    private final HiddenKinds hidden;
    private final Switch<String> status;
    private final RuleGraph graph;
    private final RuleScatter plot;
    private final transient Background counting;
    private final Notice notice = Notice.info();
    private final Div tableCard = Markup.div("card flush");
    private PagedTable<Row> table;
    private transient Sort sort = new Sort("lift", true);

    public RulesPanel(Access access, ResultDetails result, PartReader reader) {
        source = new RuleSource(access, result, reader);
        Schema schema = source.schema();
        boolean retested = schema.find("status").isPresent();
        tools = new RuleTools(source, this::refresh);
        filter = new RuleFilter(schema.field("antecedent").labels(), this::reload);
        hidden = new HiddenKinds(RuleKind.in(schema), this::reload);
        counting = new Background(hidden);
        status = new Switch<>(
                tr("Status"),
                Stream.concat(
                                Stream.of(ANY_STATUS),
                                retested ? schema.field("status").labels().stream() : Stream.empty())
                        .toList(),
                Terms::label,
                chosen -> reload());
        status.setVisible(retested);
        graph = new RuleGraph(reader, filter, this::open);
        plot = new RuleScatter(source, filter, this::open);
        table = newTable(false);

        Div panes = Markup.div("rule-panes", tableCard, drawings());
        Checkbox allMeasures = new Checkbox(tr("All measures"));
        allMeasures.addValueChangeListener(event -> {
            table = newTable(event.getValue());
            panes.setClassName("stacked", event.getValue());
            reload();
        });
        addClassNames("stack", "rules");
        add(status, filter, hidden, notice, panes, Markup.div("spread", allMeasures, tools.marking()));
        start();
    }

    /** For the bar above the panel. */
    public Component downloads() {
        return tools.downloads();
    }

    private PagedTable<Row> newTable(boolean allMeasures) {
        PagedTable<Row> made = new PagedTable<Row>("rule", PAGE_SIZE, RuleColumns.of(source.schema(), allMeasures))
                .whenOpened(this::open);
        Markup.replace(tableCard, made);
        return made;
    }

    private Component drawings() {
        Div card = Markup.div("card rule-graph");
        plot.setVisible(false);
        Switch<Boolean> which = new Switch<>(
                tr("Drawing"), List.of(true, false), links -> links ? tr("Link graph") : tr("Plot"), links -> {
                    graph.setVisible(links);
                    graph.sizeChoice().setVisible(links);
                    plot.setVisible(!links);
                    draw(query());
                });
        NativeButton enlarge = Buttons.small(Buttons.button(tr("Enlarge"), button -> {
            card.setClassName("enlarged", !card.hasClassName("enlarged"));
            button.setText(card.hasClassName("enlarged") ? tr("Shrink") : tr("Enlarge"));
        }));
        card.add(Markup.div("spread", which, Markup.div("actions", graph.sizeChoice(), enlarge)), graph, plot);
        return card;
    }

    /** An empty table would tell a newcomer less than the rules with their marks. */
    private void start() {
        PartQuery query = query();
        tools.follow(query);
        counting.run(
                () -> source.count(query),
                counts -> {
                    boolean none = counts.shown() == 0;
                    if (none) {
                        hidden.hideNone();
                    }
                    reload();
                    if (none) {
                        notice.say(
                                tr(
                                        "No rule here is a new finding, so all are shown. Point at a rule's mark to see why it is none."));
                    }
                },
                notice::say);
    }

    private PartQuery query() {
        List<Condition> conditions = new ArrayList<>(filter.conditions());
        conditions.addAll(hidden.conditions());
        if (!status.value().equals(ANY_STATUS)) {
            conditions.add(new Condition.Is("status", status.value()));
        }
        return new PartQuery(conditions, sort.key(), sort.descending());
    }

    private void reload() {
        notice.clear();
        table.offerSorting(sort, chosen -> {
            sort = chosen;
            reload();
        });
        table.read(source.reader().show(query()));
        follow(query());
    }

    /** Stays on the page. */
    private void refresh() {
        table.refresh();
        follow(query());
    }

    private void follow(PartQuery query) {
        tools.follow(query);
        draw(query);
        counting.run(() -> source.count(query), this::show, notice::say);
    }

    private void draw(PartQuery query) {
        if (graph.isVisible()) {
            graph.show(query.descending() ? query : query.sorted("lift", true));
        } else {
            plot.show(query);
        }
    }

    private void show(RuleCounts counts) {
        hidden.show(counts);
        tools.show(counts);
        long any =
                counts.statuses().values().stream().mapToLong(Long::longValue).sum();
        status.rename(each ->
                Terms.label(each) + " " + Formats.count(counts.statuses().getOrDefault(each, any)));
    }

    private void open(Row rule) {
        new RuleDialog(source, rule, this::refresh).open();
    }
}
