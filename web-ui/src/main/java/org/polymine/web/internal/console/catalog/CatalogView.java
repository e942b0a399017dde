package org.polymine.web.internal.console.catalog;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.polymine.service.catalog.Catalog;
import org.polymine.service.catalog.CatalogEntry;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.web.internal.Documents;
import org.polymine.web.internal.Download;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.FileDrop;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.TableColumn;
import org.polymine.web.internal.console.widget.Terms;

/** Searches every kind of object, and moves the project's definitions in and out. */
@Route(value = "catalog", layout = Frame.class)
public final class CatalogView extends View {
    private static final long serialVersionUID = 1;
    private static final int PAGE_SIZE = 25;
    private static final Set<ObjectKind> TRACED = EnumSet.of(
            ObjectKind.TABLE,
            ObjectKind.VERSION,
            ObjectKind.CUBE,
            ObjectKind.RUN,
            ObjectKind.RESULT,
            ObjectKind.MODEL,
            ObjectKind.SCHEDULE,
            ObjectKind.SOURCE);
    private static final Set<ObjectKind> DESCRIBED = EnumSet.of(
            ObjectKind.TABLE,
            ObjectKind.COLUMN,
            ObjectKind.RUN,
            ObjectKind.RESULT,
            ObjectKind.MODEL,
            ObjectKind.SOURCE,
            ObjectKind.CONNECTION);

    @Override
    protected void build() {
        header(tr("Catalog"))
                .byline(tr(
                        "Everything that this project has, by name and description. The newest {0} of each kind are listed.",
                        Catalog.MOST_OF_A_KIND))
                .actions(
                        Buttons.changing(Buttons.download(tr("Export definitions"), () -> Download.ofProject(access))));
        PagedTable<CatalogEntry> found = new PagedTable<>(
                "object",
                PAGE_SIZE,
                List.of(
                        TableColumn.of(
                                tr("Kind"),
                                entry -> Markup.span(
                                        "badge",
                                        Terms.word(entry.object().kind().id()))),
                        TableColumn.of(
                                tr("Name"),
                                entry -> Addresses.of(entry.object())
                                        .<Component>map(page -> Markup.link(page, entry.title()))
                                        .orElse(new Text(entry.title()))),
                        TableColumn.of(
                                tr("Description"),
                                entry -> DESCRIBED.contains(entry.object().kind())
                                        ? Fields.description(
                                                access,
                                                entry.object(),
                                                tr("Description of {0}", entry.title()),
                                                entry.description())
                                        : Markup.hint(entry.description())),
                        TableColumn.time(tr("Created"), CatalogEntry::created),
                        TableColumn.of(
                                tr("Lineage"),
                                entry -> TRACED.contains(entry.object().kind())
                                        ? Markup.link(Addresses.lineage(entry.object()), tr("Lineage"))
                                        : new Text(""))));
        TextField words = new TextField(tr("Search"));
        ComboBox<String> kind = new ComboBox<>(
                tr("Kind"), Stream.of(ObjectKind.values()).map(ObjectKind::id).toList());
        kind.setItemLabelGenerator(Terms::word);
        kind.setClearButtonVisible(true);
        kind.setPlaceholder(tr("Any"));
        Runnable search = () -> found.read(source(words.getValue(), kind.getOptionalValue()));
        Fields.atEachPause(words, search);
        kind.addValueChangeListener(event -> search.run());
        words.setWidth("420px");
        words.focus();
        add(Markup.div("filters", words, kind), Markup.div("card flush", found), projectImport(search));
        search.run();
    }

    private PagedTable.Source<CatalogEntry> source(String words, Optional<String> kind) {
        return (offset, limit) -> {
            List<CatalogEntry> all = access.catalog().search(access.caller(), words).stream()
                    .filter(entry ->
                            kind.map(entry.object().kind().id()::equals).orElse(true))
                    .toList();
            return new PagedTable.Slice<>(all.stream().skip(offset).limit(limit).toList(), all.size());
        };
    }

    private Component projectImport(Runnable imported) {
        Checkbox replace = new Checkbox(tr("Replace definitions that this project has already"));
        Notice changes = Notice.success();
        return Buttons.changing(Markup.card(
                tr("Import definitions"),
                Markup.hint(
                        tr(
                                "Connections, notes on tables, subjects and tasks, as another project exported them. No rows, results or passwords.")),
                replace,
                new FileDrop<>(
                        tr("or drop one here"),
                        Documents.MAX_BYTES,
                        (name, file) -> access.catalog()
                                .importProject(access.caller(), Documents.read(file), replace.getValue()),
                        sentences -> {
                            changes.say(
                                    sentences.isEmpty()
                                            ? List.of(tr("This project has all of it already."))
                                            : sentences);
                            imported.run();
                        }),
                changes));
    }
}
