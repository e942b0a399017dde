package org.polymine.web.internal.console.rules;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import org.polymine.service.Polymine;
import org.polymine.service.rule.KnownRule;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Listing;
import org.polymine.web.internal.console.widget.TableColumn;

/** The rules that the project has recorded as known. */
@Route(value = "known-rules", layout = Frame.class)
public final class KnownRulesView extends View {
    private static final long serialVersionUID = 1;

    private transient List<KnownRule> all = List.of();
    private transient List<KnownRule> listed = List.of();

    @Override
    protected void build() {
        Listing<KnownRule> rules = new Listing<>(
                "known rule",
                new EmptyState(
                        Glyph.BASKET,
                        tr("No known rules here"),
                        tr("Open a rule in any result and mark it as known, so that new ones stand out."),
                        Markup.link(Addresses.RESULTS, tr("Go to the results"))),
                List.of(
                        TableColumn.of(tr("If"), KnownRule::antecedent, Cells::items),
                        TableColumn.of(tr("Then"), KnownRule::consequent, Cells::items),
                        TableColumn.text(tr("Note"), KnownRule::note),
                        TableColumn.text(tr("Recorded by"), KnownRule::owner),
                        TableColumn.time(tr("When"), KnownRule::created),
                        TableColumn.<KnownRule>of(tr("Actions"), this::removal).alignedRight(true)));
        TextField search = new TextField(tr("Item or note contains"));
        Runnable list = () -> {
            String text = search.getValue().strip().toLowerCase(Locale.ROOT);
            listed = all.stream()
                    .filter(known -> (known.rule() + " " + known.note())
                            .toLowerCase(Locale.ROOT)
                            .contains(text))
                    .toList();
            rules.show(listed);
        };
        Fields.atEachPause(search, list);
        header(tr("Known rules"))
                .within(tr("Results"), Addresses.RESULTS)
                .byline(tr("These association rules are marked in every result, and hidden there at first."))
                .actions(Buttons.confirming(
                        tr("Remove those listed"),
                        tr("Remove the listed rules?"),
                        () -> new Span(tr(
                                "{0} will count as new again, and lose their notes.",
                                Formats.count(listed.size(), "rule"))),
                        () -> tr("Removed {0}.", Formats.count(forget(listed), "rule")),
                        () -> {}));
        add(Markup.div("filters", search), rules);
        Live.follow(
                rules,
                access,
                EnumSet.of(Polymine.Topic.KNOWN_RULES),
                () -> access.rules().known(access.caller()),
                known -> {
                    all = known;
                    list.run();
                });
    }

    private Component removal(KnownRule known) {
        return Buttons.small(Buttons.confirming(
                tr("Remove"),
                tr("Remove {0}?", known.rule()),
                () -> new Span(tr("It will count as new again, and lose its note.")),
                () -> tr("Removed {0}.", Formats.count(forget(List.of(known)), "rule")),
                () -> {}));
    }

    private int forget(List<KnownRule> rules) {
        return access.rules()
                .forget(access.caller(), rules.stream().map(KnownRule::rule).toList());
    }
}
