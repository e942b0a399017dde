package org.polymine.web.internal.console.table;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
import java.util.List;
import java.util.stream.Stream;
import org.polymine.api.Field;
import org.polymine.api.Schema;
import org.polymine.service.table.ExportFormat;
import org.polymine.service.table.TableInfo;
import org.polymine.web.internal.Download;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.LinkTabs;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.RowColumns;
import org.polymine.web.internal.console.widget.TableColumn;

/** One version of a table: its rows, its columns, and the other versions. */
@Route(value = "data/:reference/:tab?(columns|versions)", layout = Frame.class)
public final class TableView extends View {
    private static final long serialVersionUID = 1;
    private static final int PAGE_SIZE = 50;

    @Override
    protected void build() {
        String reference = parameter("reference");
        TableInfo table = access.tables().get(access.caller(), reference);
        List<TableInfo> versions = access.tables().versions(access.caller(), table.name());
        boolean latest = versions.get(0).version() == table.version();
        String pinned = reference(table);
        header(table.name())
                .within("Data", Addresses.TABLES)
                .byline(
                        Markup.span("badge", "Version " + table.version()),
                        new Span(Formats.count(table.rows(), "row")),
                        new Span(Formats.count(table.columns(), "column")),
                        new Span("From " + table.origin()),
                        Markup.time(table.created()))
                .actions(
                        Buttons.link(Glyph.UPLOAD, "Add data", Addresses.under(Addresses.IMPORT, table.name())),
                        Buttons.link(Glyph.PREPARE, "Prepare", Addresses.prepareTable(latest ? table.name() : pinned)),
                        Buttons.primary(Buttons.link(
                                Glyph.TASK,
                                "Mine this",
                                Addresses.under(Addresses.WIZARD, latest ? table.name() : pinned))));
        if (!latest) {
            add(Notice.warning()
                    .say("This is an older version. The latest is version "
                            + versions.get(0).version() + "."));
        }

        String tab = optionalParameter("tab").orElse("rows");
        String address = Addresses.table(reference);
        add(Markup.div(
                "tab-bar",
                new LinkTabs("Parts of the table")
                        .tab("Rows", address, tab.equals("rows"))
                        .tab("Columns", address + "/columns", tab.equals("columns"))
                        .tab("Versions", address + "/versions", tab.equals("versions")),
                downloads(pinned)));
        Schema schema = access.tables().schema(access.caller(), pinned);
        switch (tab) {
            case "columns" -> add(Notice.info().say(table.notes()), Markup.div("card flush", columns(schema)));
            case "versions" -> add(Markup.div("card flush", versions(versions)));
            default -> add(RowColumns.widthNotice(schema), Markup.div("card flush raw", rows(table, schema)));
        }
    }

    private Component downloads(String reference) {
        return Markup.div(
                "actions",
                Stream.of(
                                ExportFormat.CSV,
                                ExportFormat.XLSX,
                                ExportFormat.PARQUET,
                                ExportFormat.ARFF,
                                ExportFormat.JSON)
                        .map(format -> Buttons.small(Buttons.download(
                                format == ExportFormat.PARQUET ? "Parquet" : format.name(),
                                () -> Download.ofTable(access, reference, format))))
                        .toArray(Component[]::new));
    }

    private static String reference(TableInfo table) {
        return table.name() + "@" + table.version();
    }

    private Component rows(TableInfo table, Schema schema) {
        return new PagedTable<>("row", PAGE_SIZE, RowColumns.of(schema, RowColumns::exact))
                .read((offset, limit) -> new PagedTable.Slice<>(
                        Row.of(access.tables().rows(access.caller(), reference(table), offset, limit)), table.rows()));
    }

    private static Component columns(Schema schema) {
        List<TableColumn<Field, ?>> columns = List.of(
                TableColumn.text("Name", Field::name),
                TableColumn.text("Type", field -> field.type().id()),
                TableColumn.text("Role", field -> field.role().id()),
                TableColumn.of("Values", Field::labels, labels -> Cells.items(labels, 8)));
        return new PagedTable<>("column", PAGE_SIZE, columns).show(schema.fields());
    }

    private static Component versions(List<TableInfo> versions) {
        List<TableColumn<TableInfo, ?>> columns = List.of(
                TableColumn.link(
                        "Version", table -> "Version " + table.version(), table -> Addresses.table(reference(table))),
                TableColumn.text("From", TableInfo::origin),
                TableColumn.text("By", TableInfo::owner),
                TableColumn.time("Created", TableInfo::created),
                TableColumn.number("Rows", table -> Formats.count(table.rows())));
        return new PagedTable<>("version", PAGE_SIZE, columns).show(versions);
    }
}
