package org.polymine.web.internal.console.catalog;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import org.polymine.service.catalog.CatalogEntry;
import org.polymine.service.catalog.Lineage;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Fields;

/** Where one object's rows came from, and where they went. */
@Route(value = "lineage/:kind", layout = Frame.class)
public final class LineageView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        ObjectRef object = new ObjectRef(
                ObjectKind.parse(parameter("kind")), queryValue("of").orElse(""));
        Lineage lineage = access.catalog().lineage(access.caller(), object);
        CatalogEntry focus = lineage.nodes().get(0);
        header(tr("Lineage of {0}", focus.title()))
                .within(tr("Catalog"), Addresses.CATALOG)
                .byline(new Span(tr("By {0}", focus.owner())), Markup.time(focus.created()));
        if (EnumSet.of(ObjectKind.RUN, ObjectKind.RESULT, ObjectKind.SOURCE).contains(object.kind())) {
            add(Markup.div("inline", Fields.description(access, object, tr("Description"), focus.description())));
        }
        add(LineageGraph.draw(lineage));
    }
}
