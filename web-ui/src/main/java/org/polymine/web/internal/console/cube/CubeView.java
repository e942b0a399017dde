package org.polymine.web.internal.console.cube;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.cube.CubeInfo;
import org.polymine.service.cube.CubeQuery;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.PageHeader;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Formats;

/** The cube browser. Its address holds the whole view, and so can be kept or passed on. */
@Route(value = "cubes/:name", layout = Frame.class)
public final class CubeView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        PageHeader header = header(parameter("name"))
                .within(tr("Cubes"), Addresses.CUBES)
                .actions(Buttons.link(
                        Glyph.EDIT,
                        tr("Edit"),
                        Addresses.under(
                                Addresses.SUBJECT_EDITOR, parameter("name").replaceFirst("\\..*", ""))));
        CubeInfo cube = access.cubes().get(access.caller(), parameter("name"));
        header.byline(
                Markup.link(Addresses.table(cube.facts()), Formats.count(cube.factCount(), "fact")),
                new Span(cube.description()),
                Markup.link(Addresses.lineage(new ObjectRef(ObjectKind.CUBE, cube.name())), tr("Lineage")));
        add(new CubeBrowser(
                access,
                cube,
                Moves.opening(cube, CubeQuery.of(cube.name(), query())),
                queryValue("show").orElse(""),
                ChangeAddress.read(cube.name(), query())));
    }
}
