package org.polymine.web.internal.console.admin;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import java.util.List;
import org.polymine.service.Polymine;
import org.polymine.service.account.Caller;
import org.polymine.service.project.ProjectInfo;
import org.polymine.service.project.Usage;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.SmallForm;
import org.polymine.web.internal.console.widget.TableColumn;

/** Lists and makes projects. */
@Route(value = "projects", layout = Frame.class)
public final class ProjectsView extends View {
    private static final long serialVersionUID = 1;

    private record Line(ProjectInfo project, Usage usage, int members) {}

    @Override
    protected void build() {
        header(tr("Administration"))
                .byline(tr("A project has its own tables, tasks, runs and models, and sees no other's."));
        PagedTable<Line> projects = new PagedTable<>(
                "project",
                50,
                List.of(
                        TableColumn.of(
                                tr("Name"),
                                line -> Markup.div(
                                        "headline",
                                        Markup.linkInto(
                                                line.project().name(),
                                                Addresses.PROJECT,
                                                line.project().name()),
                                        Markup.hint(line.project().description()))),
                        TableColumn.number(tr("Members"), line -> Formats.count(line.members())),
                        TableColumn.number(
                                tr("Storage"),
                                line -> QuotaCard.storage(
                                        line.usage(), line.project().quota())),
                        TableColumn.number(
                                tr("Running runs"),
                                line -> QuotaCard.share(
                                        line.usage().running(),
                                        line.project().quota().running())),
                        TableColumn.number(
                                tr("Queued runs"),
                                line -> QuotaCard.share(
                                        line.usage().queued(),
                                        line.project().quota().queued()))));
        add(AdminTabs.at(Addresses.PROJECTS), form(), Markup.div("card flush", projects));
        Live.follow(
                projects,
                access,
                EnumSet.of(Polymine.Topic.ACCESS),
                () -> access.projects().list(access.caller()).stream()
                        .map(this::line)
                        .toList(),
                projects::show);
    }

    private Line line(ProjectInfo project) {
        Caller inside = access.caller().in(project.name());
        return new Line(
                project,
                access.projects().usage(inside),
                access.projects().members(inside).size());
    }

    private Component form() {
        TextField name = new TextField(tr("Project name"));
        TextField description = new TextField(tr("Description"));
        return Markup.card(
                tr("New project"),
                new SmallForm(
                        tr("Create project"),
                        () -> {
                            String wanted = name.getValue();
                            String about = description.getValue();
                            return () -> tr(
                                    "Made the project {0}. Open it to give roles.",
                                    access.projects()
                                            .create(access.caller(), wanted, about)
                                            .name());
                        },
                        () -> {
                            name.clear();
                            description.clear();
                        },
                        name,
                        description));
    }
}
