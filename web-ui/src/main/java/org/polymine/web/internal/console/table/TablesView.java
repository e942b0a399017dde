package org.polymine.web.internal.console.table;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import java.util.List;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.table.TableInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Listing;
import org.polymine.web.internal.console.widget.TableColumn;

/** Lists the tables. */
@Route(value = "data", layout = Frame.class)
public final class TablesView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header(tr("Data"))
                .byline(tr("A table keeps every version, so an old run can always be traced to its rows."))
                .actions(
                        Buttons.link(Glyph.DATABASE, tr("From a database"), Addresses.CONNECTIONS),
                        Buttons.primary(Buttons.link(Glyph.UPLOAD, tr("Import data"), Addresses.IMPORT)));
        EmptyState none = new EmptyState(
                Glyph.DATA,
                tr("No tables yet"),
                tr("Import a file, or start with generated data."),
                Markup.link("/", tr("Try a sample")));
        Listing<TableInfo> tables = new Listing<>(
                "table",
                none,
                List.of(
                        TableColumn.link(tr("Name"), TableInfo::name, table -> Addresses.table(table.name())),
                        TableColumn.number(tr("Rows"), table -> Formats.count(table.rows())),
                        TableColumn.number(tr("Columns"), table -> Formats.count(table.columns())),
                        TableColumn.number(tr("Version"), table -> Integer.toString(table.version())),
                        TableColumn.text(tr("From"), TableInfo::origin),
                        TableColumn.time(tr("Updated"), TableInfo::created)));
        add(tables);
        Live.follow(
                tables, access, EnumSet.of(Topic.TABLES), () -> access.tables().list(access.caller()), tables::show);
    }
}
