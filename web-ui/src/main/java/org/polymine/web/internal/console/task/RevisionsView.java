package org.polymine.web.internal.console.task;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Pre;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
import java.util.List;
import java.util.stream.IntStream;
import org.polymine.service.task.RevisionInfo;
import org.polymine.service.task.TaskInfo;
import org.polymine.web.internal.Download;
import org.polymine.web.internal.console.draft.DiffLines;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.TableColumn;

/** A task's revisions, and what one of them changed: since the one before it, or since that of {@code ?from=N}. */
@Route(value = "revisions/:name/:revision?(\\d{1,9})", layout = Frame.class)
public final class RevisionsView extends View {
    private static final long serialVersionUID = 1;
    private static final int PAGE_SIZE = 20;

    @Override
    protected void build() {
        TaskInfo task = access.tasks().get(access.caller(), parameter("name"));
        RevisionInfo shown = revision(
                task, optionalParameter("revision").map(Integer::valueOf).orElse(task.revision()));
        int from = queryValue("from")
                .filter(number -> number.matches("[0-9]{1,9}"))
                .map(Integer::valueOf)
                .orElse(shown.revision() - 1);
        String before = from == 0 ? "" : revision(task, from).document();
        header(tr("Revisions of {0}", task.name()))
                .within(task.name(), Addresses.task(task.name()))
                .byline(tr("Every revision is kept. Restoring one saves it again as the latest."));
        PagedTable<RevisionInfo> list = new PagedTable<>(
                "revision",
                PAGE_SIZE,
                List.of(
                        TableColumn.of(
                                tr("Revision"),
                                each -> Markup.current(
                                        Markup.link(address(each), tr("Revision {0}", each.revision())),
                                        each.revision() == shown.revision())),
                        TableColumn.text(tr("By"), RevisionInfo::owner),
                        TableColumn.time(tr("Saved"), RevisionInfo::saved)));
        list.read((offset, limit) -> new PagedTable.Slice<>(
                access.tasks().revisions(access.caller(), task.name(), Math.toIntExact(offset), limit),
                task.revision()));
        Div actions = Markup.div(
                "actions",
                Buttons.small(Buttons.download(
                        tr("Export"), () -> Download.ofText(task.name() + ".yaml", shown.document()))));
        if (!shown.document().equals(task.document()) && !task.archived()) {
            actions.add(Buttons.small(restore(task, shown)));
        }
        add(Markup.div(
                "revisions",
                Markup.div("card flush", list),
                Markup.div(
                        "card",
                        Markup.div("spread", new H2(tr("Revision {0}", shown.revision())), actions),
                        Markup.div("field-grid", comparedWith(task, shown, from)),
                        Background.later(
                                () -> access.tasks().diff(access.caller(), before, shown.document()), DiffLines::of),
                        new Details(tr("The whole document"), new Pre(shown.document())))));
    }

    private RevisionInfo revision(TaskInfo task, int number) {
        return access.tasks().revision(access.caller(), task.name(), number);
    }

    private static String address(RevisionInfo revision) {
        return Addresses.under(Addresses.REVISIONS, revision.task()) + "/" + revision.revision();
    }

    private static Component comparedWith(TaskInfo task, RevisionInfo shown, int from) {
        ComboBox<Integer> other = new ComboBox<>(
                tr("Changes since"),
                IntStream.iterate(task.revision(), number -> number >= 0, number -> number - 1)
                        .boxed()
                        .toList());
        other.setItemLabelGenerator(number -> number == 0 ? tr("The beginning") : tr("Revision {0}", number));
        other.setValue(from);
        other.addValueChangeListener(event ->
                other.getOptionalValue().ifPresent(number -> Addresses.open(address(shown) + "?from=" + number)));
        return other;
    }

    private NativeButton restore(TaskInfo task, RevisionInfo shown) {
        return Buttons.confirming(
                tr("Restore"),
                tr("Restore revision {0}?", shown.revision()),
                () -> Markup.div(
                        "stack",
                        new Span(tr(
                                "It becomes revision {0}, which schedules then run. This would change:",
                                task.revision() + 1)),
                        DiffLines.of(access.tasks().diff(access.caller(), task.document(), shown.document()))),
                () -> {
                    TaskInfo saved = access.tasks().revise(access.caller(), shown.document(), task.revision());
                    return tr("Saved revision {0} of {1}.", saved.revision(), saved.name());
                },
                () -> Addresses.open(Addresses.task(task.name())));
    }
}
