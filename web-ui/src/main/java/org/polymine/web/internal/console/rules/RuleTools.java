package org.polymine.web.internal.console.rules;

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
            "Rules to download", List.of(true, false), only -> only ? "Shown" : "All", only -> this.onlyShown = only);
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
        filtered.rename(only -> only ? Formats.count(counts.shown()) + " shown" : "All " + Formats.count(counts.all()));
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
                Markup.link(Addresses.KNOWN_RULES, "Known rules"),
                Buttons.small(Buttons.button("Mark these as known", button -> askToMark())));
    }

    private PartQuery wanted() {
        return onlyShown ? query : PartQuery.ALL;
    }

    private void askToMark() {
        PartQuery marked = query;
        Access access = source.access();
        TextField note = Fields.text("Note", "", typed -> {});
        note.setHelperText("Optional. Why they are no news.");
        Notice problem = Notice.error();
        Dialog dialog = new Dialog(Markup.div(
                "stack",
                new Paragraph("They will be marked in every result, old and new. Up to "
                        + Formats.count(Rules.MOST_AT_ONCE) + " can be marked at once."),
                note,
                problem));
        dialog.setHeaderTitle("Mark " + Formats.count(shown, "rule") + " as known?");
        dialog.setWidth("460px");
        dialog.getFooter()
                .add(
                        Buttons.button("Cancel", button -> dialog.close()),
                        Buttons.primary(Buttons.button(
                                "Mark as known",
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
                                            Toast.done("Marked " + Formats.count(added, "more rule") + " as known.");
                                            knownChanged.run();
                                        },
                                        problem::say))));
        dialog.open();
    }
}
