package org.polymine.web.internal.console.table;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.util.List;
import java.util.Locale;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.rights.Right;
import org.polymine.service.table.Curation;
import org.polymine.service.table.TableInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.TableColumn;

/** A table's versions, how many of them stay, and the ways to be rid of them all. */
final class VersionsPanel extends Div {
    private static final long serialVersionUID = 1;
    private static final int PAGE_SIZE = 50;

    private final transient Access access;
    private final String table;
    private final PagedTable<Line> versions;

    private record Line(TableInfo version, boolean latest) {}

    VersionsPanel(Access access, String table) {
        this.access = access;
        this.table = table;
        versions = new PagedTable<>(
                "version",
                PAGE_SIZE,
                List.of(
                        TableColumn.<Line>link(
                                tr("Version"),
                                line -> tr("Version {0}", line.version().version()),
                                line -> Addresses.table(TableView.reference(line.version()))),
                        TableColumn.text(tr("From"), line -> line.version().origin()),
                        TableColumn.text(tr("By"), line -> line.version().owner()),
                        TableColumn.time(tr("Created"), line -> line.version().created()),
                        TableColumn.number(
                                tr("Rows"), line -> Formats.count(line.version().rows())),
                        TableColumn.<Line>of(tr("Actions"), this::actions).alignedRight(true)));
        addClassName("stack");
        add(Markup.div("card flush", versions), Buttons.changing(Markup.div("columns even", retention(), removal())));
        refresh();
    }

    private void refresh() {
        List<TableInfo> all = access.tables().versions(access.caller(), table);
        versions.show(all.stream()
                .map(version -> new Line(version, version.equals(all.get(0))))
                .toList());
    }

    private Component actions(Line line) {
        String reference = TableView.reference(line.version());
        boolean pinned = line.version().pinned();
        NativeButton restore = Buttons.small(Buttons.changing(Buttons.button(
                tr("Restore"),
                button -> Background.press(
                        button,
                        () -> access.curation().restore(access.caller(), reference),
                        Destination::open,
                        Toast::failure))));
        restore.setVisible(!line.latest());
        return Markup.div(
                "actions row-actions",
                pinned ? Markup.span("badge running", tr("Pinned")) : new Span(),
                restore,
                Buttons.small(Buttons.changing(Buttons.button(pinned ? tr("Unpin") : tr("Pin"), button -> {
                    access.curation().pin(access.caller(), reference, !pinned);
                    refresh();
                }))));
    }

    private Component retention() {
        Curation.Upkeep upkeep = access.curation().upkeep(access.caller(), table);
        TextField keep = new TextField(tr("Versions to keep"));
        keep.setValue(upkeep.keepVersions() == null ? "" : spelled(upkeep.keepVersions()));
        keep.setPlaceholder(tr("As the home does: {0}", spelled(upkeep.homeKeepVersions())));
        keep.setValueChangeMode(ValueChangeMode.EAGER);
        return Markup.card(
                tr("Retention"),
                Markup.hint(
                        tr(
                                "A number, or all. Older versions are deleted, now and at each load, unless they are pinned, named by a task or a subject, or needed to replay a run.")),
                Markup.div(
                        "field-row",
                        keep,
                        Buttons.confirming(
                                tr("Apply"),
                                tr("Delete older versions of {0}?", table),
                                () -> new Span(tr("Those that go cannot be restored.")),
                                () -> tr(
                                        "Deleted {0}.",
                                        Formats.count(
                                                access.curation()
                                                        .keep(
                                                                access.caller(),
                                                                table,
                                                                Curation.parseKeep(
                                                                        keep.getValue()
                                                                                        .isBlank()
                                                                                ? "default"
                                                                                : keep.getValue()
                                                                                        .strip()
                                                                                        .toLowerCase(Locale.ROOT))),
                                                "version")),
                                this::refresh)));
    }

    private static String spelled(int versions) {
        return versions == 0 ? "all" : Integer.toString(versions);
    }

    private Component removal() {
        List<ObjectRef> dependents = access.curation().dependents(access.caller(), table);
        Runnable leave = () -> Addresses.open(Addresses.TABLES);
        NativeButton delete = Buttons.confirming(
                tr("Delete"),
                tr("Delete {0}?", table),
                () -> new Span(tr("All its versions go, and cannot be restored.")),
                () -> {
                    access.curation().delete(access.caller(), table);
                    return tr("Deleted {0}.", table);
                },
                leave);
        delete.setEnabled(dependents.isEmpty());
        Checkbox results = new Checkbox(tr("Also delete the results of the runs that read or published it"));
        NativeButton erase = Markup.needs(
                Right.OWNER,
                Buttons.confirming(
                        tr("Erase"),
                        tr("Erase {0}?", table),
                        () -> Markup.div(
                                "stack",
                                new Span(
                                        tr(
                                                "All its versions go, pinned ones too. What depends on it stops working, and its runs cannot be replayed.")),
                                results),
                        () -> {
                            List<ObjectRef> left = access.curation().erase(access.caller(), table, results.getValue());
                            return left.isEmpty()
                                    ? tr("Erased {0}.", table)
                                    : tr(
                                            "Erased {0}. The results of {1} may still hold its rows.",
                                            table, Formats.count(left.size(), "run"));
                        },
                        leave));
        Div links = Markup.div("inline");
        dependents.stream()
                .limit(PAGE_SIZE)
                .forEach(object -> links.add(Markup.link(Addresses.of(object).orElseThrow(), object.phrase())));
        return Markup.card(
                tr("Delete this table"),
                Markup.hint(
                        dependents.isEmpty()
                                ? tr("Nothing depends on it.")
                                : tr(
                                        "It cannot be deleted while these depend on it. An administrator can erase it all the same.")),
                links,
                Markup.div("actions", delete, erase));
    }
}
