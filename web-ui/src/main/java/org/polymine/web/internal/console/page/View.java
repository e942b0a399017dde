package org.polymine.web.internal.console.page;

import static java.util.Objects.requireNonNull;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.RouteParameters;
import com.vaadin.flow.server.VaadinSession;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.polymine.api.RefusedException;
import org.polymine.service.NotFoundException;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.signin.SignInGate;

/** A page of the console. It is built afresh for each address that leads to it. */
public abstract class View extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private static final long serialVersionUID = 1;

    protected final transient Access access = signedIn();
    private RouteParameters parameters = RouteParameters.empty();
    private transient Map<String, List<String>> query = Map.of();
    private String title = "";

    static Access signedIn() {
        return (Access) requireNonNull(VaadinSession.getCurrent().getSession().getAttribute(SignInGate.ACCESS));
    }

    /** Adds the page's content. */
    protected abstract void build();

    @Override
    public final void beforeEnter(BeforeEnterEvent event) {
        parameters = event.getRouteParameters();
        query = event.getLocation().getQueryParameters().getParameters();
        setClassName("page");
        removeAll();
        try {
            build();
        } catch (NotFoundException missing) {
            title = tr("Not found");
            removeAll();
            add(EmptyState.notFound(String.valueOf(missing.getMessage())));
        } catch (RefusedException refusal) {
            title = tr("Not available");
            add(new EmptyState(Glyph.WARNING, title, String.valueOf(refusal.getMessage())));
        }
    }

    /** Adds the heading, which also names the browser's tab. */
    protected final PageHeader header(String heading) {
        title = heading;
        PageHeader header = new PageHeader(heading);
        add(header);
        return header;
    }

    protected final Optional<String> optionalParameter(String name) {
        return parameters.get(name).map(Addresses::decode);
    }

    /** What follows the question mark. */
    protected final Map<String, List<String>> query() {
        return query;
    }

    protected final Optional<String> queryValue(String name) {
        return query.getOrDefault(name, List.of()).stream().findFirst();
    }

    protected final String parameter(String name) {
        return optionalParameter(name).orElseThrow();
    }

    @Override
    public final String getPageTitle() {
        return title + " · Polymine";
    }
}
