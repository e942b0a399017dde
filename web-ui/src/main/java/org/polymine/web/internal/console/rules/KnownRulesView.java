package org.polymine.web.internal.console.rules;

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
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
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
                        "No known rules here",
                        "Open a rule in any result and mark it as known, so that new ones stand out.",
                        Markup.link(Addresses.RESULTS, "Go to the results")),
                List.of(
                        TableColumn.of("If", KnownRule::antecedent, Cells::items),
                        TableColumn.of("Then", KnownRule::consequent, Cells::items),
                        TableColumn.text("Note", KnownRule::note),
                        TableColumn.text("Recorded by", KnownRule::owner),
                        TableColumn.time("When", KnownRule::created),
                        TableColumn.<KnownRule>of("Actions", this::removal).alignedRight(true)));
        TextField search = new TextField("Item or note contains");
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
        header("Known rules")
                .within("Results", Addresses.RESULTS)
                .byline("These association rules are marked in every result, and hidden there at first.")
                .actions(Buttons.confirming(
                        "Remove those listed",
                        "Remove the listed rules?",
                        () -> new Span(Formats.count(listed.size(), "rule")
                                + " will count as new again, and lose their notes."),
                        () -> "Removed " + Formats.count(forget(listed), "rule") + ".",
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
        return Buttons.small(Buttons.button(
                "Remove",
                button -> Background.press(button, () -> forget(List.of(known)), removed -> {}, Toast::failure)));
    }

    private int forget(List<KnownRule> rules) {
        return access.rules()
                .forget(access.caller(), rules.stream().map(KnownRule::rule).toList());
    }
}
