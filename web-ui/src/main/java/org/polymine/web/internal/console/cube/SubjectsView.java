package org.polymine.web.internal.console.cube;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import java.util.List;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.cube.CubeQuery;
import org.polymine.service.cube.SubjectInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.TableColumn;

/** Lists the subjects with their cubes. */
@Route(value = "cubes", layout = Frame.class)
public final class SubjectsView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header(tr("Cubes"))
                .byline(tr("A subject holds star schemas: facts, the dimensions that group them, and measures."))
                .actions(
                        Buttons.changing(Buttons.button(
                                tr("Open the retail sample"),
                                button -> Background.press(
                                        button,
                                        () -> access.polymine().samples().installSubject(access.caller()),
                                        subject -> Addresses.open(subject.cubes().stream()
                                                .findFirst()
                                                .map(SubjectsView::addressOf)
                                                .orElse(Addresses.CUBES)),
                                        Toast::failure))),
                        Buttons.link(Glyph.EDIT, tr("Write YAML"), Addresses.SUBJECT_EDITOR),
                        Buttons.primary(Buttons.link(Glyph.ADD, tr("New cube"), Addresses.CUBE_WIZARD)));
        Div list = Markup.div("stack");
        add(list);
        Live.follow(
                list,
                access,
                EnumSet.of(Topic.SUBJECTS),
                () -> access.cubes().subjects(access.caller()),
                subjects -> Markup.replace(
                        list,
                        subjects.isEmpty()
                                ? new Component[] {
                                    new EmptyState(
                                            Glyph.CUBE,
                                            tr("No cubes yet"),
                                            tr(
                                                    "Make one from a table of facts, or open the sample of generated sales."))
                                }
                                : subjects.stream().map(this::section).toArray(Component[]::new)));
    }

    private Component section(SubjectInfo subject) {
        DataTable<SubjectInfo.CubeOutline> cubes = new DataTable<>(
                tr("Cubes of {0}", subject.name()),
                List.of(
                        TableColumn.of(
                                tr("Cube"),
                                cube -> new Div(
                                        Markup.link(addressOf(cube), cube.name()), Markup.hint(cube.description()))),
                        TableColumn.link(
                                tr("Facts"), SubjectInfo.CubeOutline::facts, cube -> Addresses.table(cube.facts())),
                        TableColumn.of(tr("Dimensions"), SubjectInfo.CubeOutline::dimensions, Cells::items),
                        TableColumn.of(tr("Measures|cube"), SubjectInfo.CubeOutline::measures, Cells::items)));
        Div actions = Markup.div(
                "actions",
                Buttons.small(Buttons.link(
                        Glyph.EDIT, tr("Edit"), Addresses.under(Addresses.SUBJECT_EDITOR, subject.name()))),
                Buttons.small(Buttons.confirming(
                        tr("Delete"),
                        tr("Delete the subject {0}?", subject.name()),
                        () -> new Span(tr("Its cubes go. Its tables stay, and so do tasks made from its slices.")),
                        () -> {
                            access.cubes().delete(access.caller(), subject.name());
                            return tr("Deleted {0}.", subject.name());
                        },
                        () -> {})));
        return Markup.div(
                "card",
                Markup.div("spread", new Div(new H2(subject.name()), Markup.hint(subject.description())), actions),
                cubes.show(subject.cubes()));
    }

    private static String addressOf(SubjectInfo.CubeOutline cube) {
        return Addresses.cube(CubeQuery.whole(cube.name()));
    }
}
