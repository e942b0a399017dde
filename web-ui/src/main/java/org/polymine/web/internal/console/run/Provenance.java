package org.polymine.web.internal.console.run;

import static java.util.Objects.requireNonNullElse;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Pre;
import com.vaadin.flow.component.html.Span;
import java.util.List;
import java.util.Map;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.run.RunDetails;
import org.polymine.service.run.RunDetails.PinnedMethod;
import org.polymine.service.run.RunDetails.PinnedTable;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.Facts;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.TableColumn;

/** What a run pinned: table versions, plugins, parameters, the seed and the document. */
final class Provenance extends Div {
    private static final long serialVersionUID = 1;

    private final DataTable<PinnedTable> tables = new DataTable<>(
            "Tables",
            List.of(
                    TableColumn.text("Step", PinnedTable::step),
                    TableColumn.link("Table", Provenance::reference, table -> Addresses.table(reference(table))),
                    TableColumn.text("Use", table -> table.published() ? "published" : "read"),
                    TableColumn.number("Rows", table -> Formats.count(table.rows()))));
    private final DataTable<PinnedMethod> methods = new DataTable<>(
            "Methods",
            List.of(
                    TableColumn.text("Step", PinnedMethod::step),
                    TableColumn.link("Method", PinnedMethod::algorithm, method -> Addresses.plugin(method.algorithm())),
                    TableColumn.of("Bundle", Provenance::bundle),
                    TableColumn.of("Parameters", PinnedMethod::params, Provenance::parameters)));
    private final Div setting = new Div();
    private final Pre document = new Pre();

    Provenance() {
        addClassName("stack");
        add(
                Markup.div("columns", Markup.card("Data", tables), Markup.card("Setting", setting)),
                Markup.card("Methods", methods, new Details("The task as it was run", document)));
    }

    void show(RunDetails details) {
        tables.show(details.tables());
        methods.show(details.methods());
        methods.setVisible(!details.methods().isEmpty());
        document.setText(details.document());
        Facts facts = new Facts();
        details.models()
                .forEach(model -> facts.fact(
                        model.made() ? "Model made" : "Model used",
                        Markup.link(
                                Addresses.of(new ObjectRef(ObjectKind.MODEL, model.model()))
                                        .orElseThrow(),
                                model.model())));
        Markup.replace(
                setting,
                facts.fact("Seed", Long.toString(details.seed()))
                        .fact("Polymine", details.platformVersion())
                        .fact("Java", requireNonNullElse(details.javaVersion(), "not started")));
    }

    private static String reference(PinnedTable table) {
        return table.table() + "@" + table.version();
    }

    private static Component bundle(PinnedMethod method) {
        return Markup.div("inline", new Span(method.version()), Cells.hash(method.sha256()));
    }

    private static Component parameters(Map<String, String> params) {
        return Cells.items(params.entrySet().stream()
                .map(entry -> entry.getKey() + " = " + entry.getValue())
                .toList());
    }
}
