package org.polymine.web.internal.console.admin;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
import java.time.Duration;
import java.util.List;
import org.polymine.service.config.Sizes;
import org.polymine.service.run.RunState;
import org.polymine.service.status.Status;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.Facts;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.TableColumn;

/** The server, its queue, its workers, its disk and its bundles. */
@Route(value = "status", layout = Frame.class)
public final class StatusView extends View {
    private static final long serialVersionUID = 1;

    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(5);

    @Override
    protected void build() {
        header(tr("Administration")).byline(tr("The server at this moment."));
        Div server = new Div();
        Div disk = new Div();
        DataTable<Status.QueueEntry> queue = new DataTable<>(
                tr("Queue"),
                List.of(
                        TableColumn.of(
                                tr("Run"),
                                entry -> Markup.linkInto(
                                        entry.project(),
                                        Addresses.run(entry.run()),
                                        tr("Run {0} of {1}", entry.run(), entry.task()))),
                        TableColumn.text(tr("Project"), Status.QueueEntry::project),
                        TableColumn.text(tr("User"), Status.QueueEntry::owner),
                        TableColumn.time(tr("Queued"), Status.QueueEntry::queued),
                        TableColumn.of(
                                tr("State"),
                                entry -> Cells.state(entry.started() == null ? RunState.QUEUED : RunState.RUNNING))));
        DataTable<Status.WorkerState> workers = new DataTable<>(
                tr("Workers"),
                List.of(
                        TableColumn.text(tr("Process"), worker -> Long.toString(worker.pid())),
                        TableColumn.of(
                                tr("State"),
                                worker -> worker.busy()
                                        ? Markup.span("badge running", tr("Busy"))
                                        : Markup.span("badge", tr("Idle"))),
                        TableColumn.of(
                                tr("Started"),
                                worker -> worker.started() == null ? new Span() : Markup.time(worker.started())),
                        TableColumn.number(tr("Processor time"), worker -> Formats.seconds(worker.cpuSeconds()))));
        DataTable<Status.BundleState> bundles = new DataTable<>(
                tr("Bundles"),
                List.of(
                        TableColumn.of(tr("Name"), bundle -> Markup.span("mono", bundle.name())),
                        TableColumn.text(tr("Version"), Status.BundleState::version),
                        TableColumn.of(
                                tr("State"),
                                bundle -> Markup.span(
                                        bundle.state().equals("active") ? "badge succeeded" : "badge",
                                        bundle.state()))));
        Paragraph load = Markup.hint("");
        Div cards = Markup.div(
                "stack",
                Markup.div(
                        "columns even",
                        Markup.div("stack", Markup.card(tr("Server"), server), Markup.card(tr("Workers"), workers)),
                        Markup.card(tr("Disk"), disk)),
                Markup.card(tr("Queue"), load, queue),
                Markup.card(
                        tr("Bundles"),
                        Markup.sentence(
                                tr("These are the server's own. {0} run in the workers."),
                                Markup.link(Addresses.PLUGINS, tr("Plugins"))),
                        bundles));
        add(AdminTabs.at(Addresses.STATUS), cards);
        Live.every(BETWEEN_LOOKS, cards, () -> access.polymine().monitor().status(access.caller()), status -> {
            Markup.replace(server, server(status));
            Markup.replace(disk, disk(status.disk()));
            load.setText(tr(
                    "{0} of {1} running, and {2} waiting.",
                    status.queue().stream()
                            .filter(entry -> entry.started() != null)
                            .count(),
                    status.mostWorkers(),
                    status.queued()));
            queue.show(status.queue()).setVisible(!status.queue().isEmpty());
            workers.show(status.workers());
            bundles.show(status.bundles());
        });
    }

    private static Facts server(Status status) {
        Status.Jvm jvm = status.jvm();
        return new Facts()
                .fact("Polymine", status.version())
                .fact("Java", jvm.java())
                .fact(tr("Started"), Markup.time(jvm.started()))
                .fact(tr("Heap"), tr("{0} of {1}", Sizes.spell(jvm.heapUsed()), Sizes.spell(jvm.heapLimit())))
                .fact(tr("Threads"), Formats.count(jvm.threads()));
    }

    private static Facts disk(Status.Disk disk) {
        Facts facts =
                new Facts().fact(tr("Free"), tr("{0} of {1}", Sizes.spell(disk.free()), Sizes.spell(disk.total())));
        disk.folders().forEach((folder, bytes) -> facts.fact(folder + "/", Sizes.spell(bytes)));
        return facts;
    }
}
