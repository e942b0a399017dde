package org.polymine.web.internal.console.page;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.dom.Element;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.polymine.service.Polymine;
import org.polymine.service.project.ProjectInfo;
import org.polymine.service.project.Projects;
import org.polymine.web.internal.Access;

/** Names the tab's project, and leads to the user's others. It is hidden from one who has only the default one. */
final class ProjectChoice extends Div {
    private static final long serialVersionUID = 1;
    private static final String CHOSEN = "element.value";

    ProjectChoice(Access access) {
        String current = access.caller().project();
        HtmlContainer list = new HtmlContainer("select");
        list.getElement()
                .setAttribute("aria-label", tr("Project"))
                .addEventListener(
                        "change",
                        event -> UI.getCurrent()
                                .getPage()
                                .setLocation(Addresses.href(event.getEventData().getString(CHOSEN), "/")))
                .addEventData(CHOSEN);
        addClassName("project-choice");
        add(list);
        Live.follow(
                list,
                access,
                EnumSet.of(Polymine.Topic.ACCESS),
                () -> Stream.concat(
                                access.projects().list(access.caller()).stream().map(ProjectInfo::name),
                                Stream.of(current))
                        .distinct()
                        .toList(),
                names -> {
                    list.getElement().removeAllChildren();
                    names.forEach(name -> list.getElement()
                            .appendChild(new Element("option")
                                    .setAttribute("selected", name.equals(current))
                                    .setText(name)));
                    setVisible(!names.equals(List.of(Projects.DEFAULT)));
                });
    }
}
