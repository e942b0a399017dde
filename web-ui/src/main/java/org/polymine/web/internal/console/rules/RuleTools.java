package org.polymine.web.internal.console.rules;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextField;
import java.util.List;
import org.polymine.service.result.PartQuery;
import org.polymine.service.rule.RuleCounts;
import org.polymine.service.rule.Rules;
import org.polymine.service.table.ExportFormat;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Download;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.console.widget.Switch;

/** What can be done with all the rules that are shown: downloading them, and marking them as known. */
final class RuleTools {
    private final RuleSource source;
    private final Runnable knownChanged;
    private final Switch<Boolean> filtered = new Switch<>(
            tr("Rules to download"),
            List.of(true, false),
            only -> only ? tr("Shown") : tr("All"),
            only -> this.onlyShown = only);
    private volatile boolean onlyShown = true;
    private volatile PartQuery query = PartQuery.ALL;
    private long shown;

    RuleTools(RuleSource source, Runnable knownChanged) {
        this.source = source;
        this.knownChanged = knownChanged;
    }

    void follow(PartQuery current) {
        query = current;
    }

    void show(RuleCounts counts) {
        shown = counts.shown();
        filtered.rename(only ->
                only ? tr("{0} shown", Formats.count(counts.shown())) : tr("All {0}", Formats.count(counts.all())));
    }

    Component downloads() {
        Div links = Markup.div("actions", filtered);
        for (ExportFormat format : List.of(ExportFormat.CSV, ExportFormat.XLSX, ExportFormat.JSON)) {
            links.add(Buttons.small(Buttons.download(
                    format.name(),
                    () -> Download.ofPart(source.access(), source.id(), source.part(), wanted(), format))));
        }
        links.add(Buttons.small(Buttons.download(
                "PMML", () -> Download.ofRules(source.access(), source.id(), source.part(), wanted()))));
        return links;
    }

    Component marking() {
        return Markup.div(
                "actions",
                Markup.link(Addresses.KNOWN_RULES, tr("Known rules")),
                Buttons.small(Buttons.changing(Buttons.button(tr("Mark these as known"), button -> askToMark()))));
    }

    private PartQuery wanted() {
        return onlyShown ? query : PartQuery.ALL;
    }

    private void askToMark() {
        PartQuery marked = query;
        Access access = source.access();
        TextField note = Fields.text(tr("Note"), "", typed -> {});
        note.setHelperText(tr("Optional. Why they are no news."));
        Notice problem = Notice.error();
        Dialog dialog = new Dialog(Markup.div(
                "stack",
                new Paragraph(tr(
                        "They will be marked in every result, old and new. Up to {0} can be marked at once.",
                        Formats.count(Rules.MOST_AT_ONCE))),
                note,
                problem));
        dialog.setHeaderTitle(tr("Mark {0} as known?", Formats.count(shown, "rule")));
        dialog.setWidth("460px");
        dialog.getFooter()
                .add(
                        Buttons.button(tr("Cancel"), button -> dialog.close()),
                        Buttons.primary(Buttons.button(
                                tr("Mark as known"),
                                button -> Background.press(
                                        button,
                                        () -> access.rules()
                                                .markKnown(
                                                        access.caller(),
                                                        source.id(),
                                                        source.part(),
                                                        marked,
                                                        note.getValue()),
                                        added -> {
                                            dialog.close();
                                            Toast.done(tr("Marked {0} as known.", Formats.count(added, "more rule")));
                                            knownChanged.run();
                                        },
                                        problem::say))));
        dialog.open();
    }
}
