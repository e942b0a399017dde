package org.polymine.web.internal.console.page;

import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.server.VaadinService;
import java.util.Optional;
import org.polymine.service.project.ProjectInfo;
import org.polymine.service.project.Projects;
import org.polymine.service.rights.Right;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.signin.SignInGate;

/** Gives each browser tab one project, which its first address names. So two tabs can work in two projects. */
public final class Visits {
    static final String PARAMETER = "project";

    private Visits() {}

    public static void install(VaadinService service) {
        service.addUIInitListener(opened -> opened.getUI().addBeforeEnterListener(Visits::enter));
    }

    private static void enter(BeforeEnterEvent event) {
        UI page = event.getUI();
        if (ComponentUtil.getData(page, Access.class) == null) {
            Access user = (Access) requireNonNull(page.getSession().getSession().getAttribute(SignInGate.ACCESS));
            ComponentUtil.setData(
                    page,
                    Access.class,
                    user.in(event.getLocation()
                            .getQueryParameters()
                            .getSingleParameter(PARAMETER)
                            .orElseGet(() -> usualProject(user))));
        }
        // For the style sheet, which hides what needs more.
        page.getElement().setAttribute("data-right", current().right().id());
    }

    private static String usualProject(Access user) {
        return user.may(Right.VIEWER)
                ? Projects.DEFAULT
                : user.projects().list(user.caller()).stream()
                        .map(ProjectInfo::name)
                        .findFirst()
                        .orElse(Projects.DEFAULT);
    }

    static Access current() {
        return requireNonNull(ComponentUtil.getData(UI.getCurrent(), Access.class));
    }

    static String project() {
        return Optional.ofNullable(UI.getCurrent())
                .map(page -> ComponentUtil.getData(page, Access.class))
                .map(access -> access.caller().project())
                .orElse(Projects.DEFAULT);
    }
}
