package org.polymine.web.internal.console.admin;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import org.polymine.service.project.ProjectInfo;
import org.polymine.service.project.Projects;
import org.polymine.service.rights.Right;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.PageHeader;
import org.polymine.web.internal.console.page.Roles;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.SmallForm;

/** The tab's project: its members, its quota and its description. */
@Route(value = "project", layout = Frame.class)
public final class ProjectView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        ProjectInfo project = access.projects().get(access.caller());
        PageHeader header = header(tr("Project {0}", project.name()))
                .byline(Markup.span("badge", Roles.name(project.role())), new Span(project.description()));
        if (!project.name().equals(Projects.DEFAULT)) {
            header.actions(Markup.needs(
                    Right.ADMINISTRATOR,
                    Buttons.confirming(
                            tr("Delete"),
                            tr("Delete {0}?", project.name()),
                            () -> new Span(tr("Only an empty project can be deleted.")),
                            () -> {
                                access.projects().delete(access.caller());
                                return tr("Deleted {0}.", project.name());
                            },
                            () -> UI.getCurrent()
                                    .getPage()
                                    .setLocation(Addresses.href(Projects.DEFAULT, Addresses.PROJECTS)))));
        }
        add(new MembersCard(access), new QuotaCard(access), Markup.needs(Right.OWNER, description(project)));
    }

    private Component description(ProjectInfo project) {
        TextField text = new TextField(tr("What it is for"), project.description(), "");
        return Markup.card(
                tr("Description"),
                new SmallForm(
                        tr("Save description"),
                        () -> {
                            String typed = text.getValue();
                            return () -> tr(
                                    "Saved {0}.",
                                    access.projects()
                                            .describe(access.caller(), typed)
                                            .name());
                        },
                        () -> UI.getCurrent().refreshCurrentRoute(false),
                        text));
    }
}
