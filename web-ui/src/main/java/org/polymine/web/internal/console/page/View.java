package org.polymine.web.internal.console.page;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.RouteParameters;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.service.ForbiddenException;
import org.polymine.service.NotFoundException;
import org.polymine.service.rights.Right;
import org.polymine.web.internal.Access;

/** A page of the console. It is built afresh for each address that leads to it. */
public abstract class View extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private static final long serialVersionUID = 1;

    protected final transient Access access = Visits.current();
    private RouteParameters parameters = RouteParameters.empty();
    private transient Map<String, List<String>> query = Map.of();
    private String path = "";
    private String title = "";

    /** Adds the page's content. */
    protected abstract void build();

    @Override
    public final void beforeEnter(BeforeEnterEvent event) {
        parameters = event.getRouteParameters();
        query = event.getLocation()
                .getQueryParameters()
                .excluding(Visits.PARAMETER)
                .getParameters();
        path = "/" + event.getLocation().getPath();
        setClassName("page");
        removeAll();
        try {
            requireRight(Addresses.rightFor(path));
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

    /** So that nobody fills in a form that they cannot send. */
    private void requireRight(Right needed) {
        Right held = access.right();
        if (!held.includes(needed)) {
            throw new ForbiddenException(
                    needed == Right.ADMINISTRATOR
                            ? tr("Only an administrator can open this page.")
                            : held == Right.USER
                                    ? tr(
                                            "You have no role in the project {0}. Its owner or an administrator can give you one.",
                                            access.caller().project())
                                    : tr(
                                            "This page needs the role {0} in the project {1}.",
                                            Roles.name(needed), access.caller().project()));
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

    /** A field of a filter that is kept in the address. */
    protected final TextField queryField(String label, String name) {
        TextField field = new TextField(label, queryValue(name).orElse(""), tr("Any"));
        field.setClearButtonVisible(true);
        field.addValueChangeListener(event -> narrow(name, event.getValue().strip()));
        return field;
    }

    /** Opens this page with another value after the question mark, or with none. */
    protected final void narrow(String name, @Nullable String value) {
        Map<String, List<String>> narrowed = new HashMap<>(query);
        narrowed.put(
                name, Stream.ofNullable(value).filter(text -> !text.isEmpty()).toList());
        Addresses.open(Addresses.with(path, narrowed));
    }

    protected final String parameter(String name) {
        return optionalParameter(name).orElseThrow();
    }

    @Override
    public final String getPageTitle() {
        return title + " · Polymine";
    }
}
