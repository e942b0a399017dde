package org.polymine.web.internal.console.table;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.polymine.service.table.Upload;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.PageHeader;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Facts;
import org.polymine.web.internal.console.widget.FileDrop;
import org.polymine.web.internal.console.widget.Formats;

/** Takes a file, and hands it to an {@link ImportForm}. */
@Route(value = "import/:table?", layout = Frame.class)
public final class ImportView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        Optional<String> table = optionalParameter("table");
        PageHeader header = header(
                        table.map(name -> tr("Add data to {0}", name)).orElse(tr("Import data")))
                .within(tr("Data"), Addresses.TABLES);
        Div body = new Div();
        add(body);
        askForFile(header, body, table);
    }

    private void askForFile(PageHeader header, Div body, Optional<String> table) {
        header.byline(tr("Nothing is stored until you have seen how the file is read."))
                .actions();
        FileDrop<Upload> drop = new FileDrop<>(
                tr("or drop one here"),
                FileDrop.serverLimit(),
                (name, content) -> access.tables().upload(access.caller(), name, content),
                upload -> {
                    header.byline(new Span(upload.fileName()), new Span(Formats.bytes(upload.bytes())))
                            .actions(Buttons.button(
                                    tr("Choose another file"), button -> askForFile(header, body, table)));
                    Markup.replace(body, new ImportForm(access, upload, table.orElse(upload.suggestedName())));
                });
        drop.addClassName("tall");
        Facts formats = new Facts()
                .fact(
                        tr("Tables"),
                        tr("CSV, TSV and other delimited text, XLSX, ARFF, SAS7BDAT, Parquet and JSON Lines."))
                .fact(
                        tr("Baskets"),
                        tr("One basket a line, a row for each transaction and item, or a 0/1 column for each item."))
                .fact(tr("Compressed"), tr("Any of these but XLSX and Parquet as a .gz file."));
        Markup.replace(body, Markup.div("card", drop, formats));
    }
}
