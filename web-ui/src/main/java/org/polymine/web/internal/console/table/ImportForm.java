package org.polymine.web.internal.console.table;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.polymine.api.Schema;
import org.polymine.service.table.Preview;
import org.polymine.service.table.Upload;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.console.widget.RowColumns;

/** Previews an upload, lets its reading be corrected, and imports it. */
final class ImportForm extends Div {
    private static final long serialVersionUID = 1;

    private final transient Access access;
    private final transient Upload upload;
    private final ReadingOptions options;
    private final ColumnChoices columns = new ColumnChoices(this::preview);
    private final Destination destination;
    private final NativeButton confirm = Buttons.primary(Buttons.button(tr("Import"), button -> submit()));
    private final Notice readFailure = Notice.error();
    private final Notice importFailure = Notice.error();
    private final Notice notes = Notice.info();
    private final Div typeReset = new Div(Buttons.button(tr("Undo my changes to types"), button -> resetTypes()));
    private final Div reading = Markup.div(
            "stack",
            Markup.card(tr("Reading the file…"), Markup.titled(new HtmlContainer("progress"), tr("Progress"))));
    private final transient Background previews = new Background(reading);

    /** From the click on, the upload is the import's, which goes on even if the page is left. */
    private boolean importing;

    ImportForm(Access access, Upload upload, String name) {
        this.access = access;
        this.upload = upload;
        options = new ReadingOptions(upload.fileName(), this::preview);
        destination = new Destination(name, false, () -> access.tables().list(access.caller()));
        typeReset.setVisible(false);
        addClassName("import");
        add(
                Markup.div(
                        "stack",
                        Markup.card(tr("Save as"), destination, importFailure, confirm),
                        Markup.card(tr("Reading options"), options)),
                Markup.div("stack", readFailure, typeReset, notes, reading));
        addDetachListener(event -> {
            if (!importing) {
                access.tables().discard(access.caller(), upload);
            }
        });
        preview();
    }

    private Map<String, String> allOptions() {
        Map<String, String> all = new HashMap<>(options.values());
        all.putAll(columns.typeOptions());
        return all;
    }

    private void preview() {
        Map<String, String> chosen = allOptions();
        confirm.setEnabled(false);
        previews.run(() -> access.tables().preview(access.caller(), upload, chosen), this::show, this::refuse);
    }

    private void show(Preview preview) {
        readFailure.clear();
        typeReset.setVisible(false);
        notes.say(withKey(preview.notes()));
        options.offerSheets(preview.sheets());
        options.showGuesses(preview.settings());
        columns.show(preview);
        destination.offerWatermarks(preview.head().schema());
        Schema schema = preview.head().schema();
        DataTable<Row> head = new DataTable<>(tr("First rows"), RowColumns.of(schema, RowColumns::exact));
        Div rows = Markup.card(
                tr("First rows"),
                RowColumns.widthNotice(schema),
                head.show(Row.of(preview.head()).stream().limit(8).toList()));
        rows.addClassName("raw");
        String size = tr(
                "{0} and {1}",
                Formats.count(preview.rows(), "row"),
                Formats.count(schema.fields().size(), "column"));
        Markup.replace(reading, rows, Markup.card(size, columns));
        confirm.setEnabled(!importing);
    }

    /** The old preview goes, since it no longer shows what would be imported. */
    private void refuse(String reason) {
        readFailure.say(withKey(List.of(reason)));
        typeReset.setVisible(!columns.typeOptions().isEmpty());
        notes.clear();
        reading.removeAll();
    }

    /** The reader's messages name options as the command line spells them. */
    private static List<String> withKey(List<String> messages) {
        return messages.stream().noneMatch(message -> message.contains(" --"))
                ? messages
                : Stream.concat(messages.stream(), Stream.of(tr("Each --option is a field on this page.")))
                        .toList();
    }

    private void resetTypes() {
        columns.forgetTypes();
        preview();
    }

    private void submit() {
        importFailure.clear();
        destination.request(allOptions(), columns.roles()).ifPresent(request -> {
            importing = true;
            Background.press(
                    confirm,
                    () -> access.tables().importUpload(access.caller(), upload, request),
                    Destination::open,
                    reason -> {
                        importing = false;
                        importFailure.say(reason);
                    });
        });
    }
}
