package org.polymine.web.internal.console.connection;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.polymine.service.connection.Connections.RemoteTableInfo;
import org.polymine.service.table.ImportRequest;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.table.Destination;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.console.widget.RowColumns;

/** Lists a database's tables, shows the first rows of one or of a query, and loads it. */
final class DatabaseBrowser extends Div {
    private static final long serialVersionUID = 1;
    private static final int LISTED = 200;

    private final transient Access access;
    private final String connection;
    private final TextArea source = new TextArea(tr("Table or query"));
    private final Div head = new Div();
    private final Destination destination;
    private final Notice failure = Notice.error();

    DatabaseBrowser(Access access, String connection, List<RemoteTableInfo> tables) {
        this.access = access;
        this.connection = connection;
        destination = new Destination("", true, () -> access.tables().list(access.caller()));
        source.addClassName("formula");
        source.setPlaceholder(tr("Choose a table, or write a SELECT"));
        source.setValueChangeMode(ValueChangeMode.EAGER);
        Div list = Markup.div("pick-list");
        TextField find = new TextField(tr("Find a table"));
        Fields.atEachPause(find, () -> list(list, tables, find.getValue()));
        list(list, tables, "");
        addClassName("import");
        add(
                Markup.card(Formats.count(tables.size(), "table"), find, list),
                Markup.div(
                        "stack",
                        Markup.div(
                                "card",
                                Markup.div("field-row", source, Buttons.button(tr("Preview"), button -> preview())),
                                head),
                        Markup.card(
                                tr("Load into a table"),
                                destination,
                                failure,
                                Markup.div(
                                        "actions",
                                        Buttons.primary(Buttons.button(tr("Load now"), this::load)),
                                        Buttons.button(tr("Save as a task"), this::saveTask),
                                        Buttons.button(
                                                Glyph.PREPARE,
                                                tr("Prepare first"),
                                                button -> Addresses.open(Addresses.with(
                                                        Addresses.under("/prepare/database", connection),
                                                        Map.of(
                                                                "source",
                                                                List.of(source.getValue()
                                                                        .strip())))))))));
    }

    private void list(Div list, List<RemoteTableInfo> tables, String text) {
        List<RemoteTableInfo> found = tables.stream()
                .filter(table -> table.name()
                        .toLowerCase(Locale.ROOT)
                        .contains(text.strip().toLowerCase(Locale.ROOT)))
                .toList();
        list.removeAll();
        found.stream()
                .limit(LISTED)
                .forEach(table -> list.add(new NativeButton(
                        table.view() ? tr("{0} (view)", table.name()) : table.name(), event -> {
                            source.setValue(table.name());
                            destination.suggest(
                                    table.name().replaceFirst(".*\\.", "").replaceAll("[^\\p{L}\\p{N}_]+", "_"));
                            preview();
                        })));
        if (found.isEmpty()) {
            list.add(Markup.hint(tr("No table was found. A query can still be written.")));
        } else if (found.size() > LISTED) {
            list.add(Markup.hint(tr("and {0} more", Formats.count(found.size() - LISTED))));
        }
    }

    private void preview() {
        String typed = source.getValue().strip();
        Markup.replace(
                head, Background.later(() -> access.connections().head(access.caller(), connection, typed), rows -> {
                    destination.offerWatermarks(rows.schema());
                    return Markup.div(
                            "raw short",
                            RowColumns.widthNotice(rows.schema()),
                            new DataTable<Row>(tr("First rows"), RowColumns.of(rows.schema(), RowColumns::exact))
                                    .show(Row.of(rows)));
                }));
    }

    private void load(NativeButton button) {
        String typed = source.getValue().strip();
        failure.clear();
        destination
                .request(Map.of(), Map.of())
                .ifPresent(request -> Background.press(
                        button,
                        () -> access.tables().importFrom(access.caller(), connection, typed, request),
                        Destination::open,
                        failure::say));
    }

    private void saveTask(NativeButton button) {
        failure.clear();
        destination
                .request(Map.of(), Map.of())
                .map(this::document)
                .ifPresent(document -> Background.press(
                        button,
                        () -> access.tasks().create(access.caller(), document),
                        task -> Addresses.open(Addresses.task(task.name())),
                        failure::say));
    }

    private String document(ImportRequest request) {
        Map<String, Object> rows =
                new LinkedHashMap<>(Map.of("source", source.getValue().strip()));
        rows.put("connection", connection);
        Map<String, Object> load = new LinkedHashMap<>(Map.of("publish", "rows"));
        load.put("as", request.table());
        load.put("mode", destination.appends() ? "append" : "replace");
        Optional.ofNullable(request.watermark()).ifPresent(column -> load.put("watermark", column));
        Map<String, Object> steps = new LinkedHashMap<>(Map.of("rows", rows));
        steps.put("load", load);
        return access.tasks()
                .write(
                        access.caller(),
                        new TreeMap<>(Map.of("format", "1", "name", "load " + request.table(), "steps", steps)));
    }
}
