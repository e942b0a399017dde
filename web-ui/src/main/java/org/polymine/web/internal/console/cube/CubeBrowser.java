package org.polymine.web.internal.console.cube;

import static java.util.stream.Collectors.joining;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.polymine.service.cube.ChangeQuery;
import org.polymine.service.cube.CrossTable;
import org.polymine.service.cube.CubeInfo;
import org.polymine.service.cube.CubeQuery;
import org.polymine.service.table.ExportFormat;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Download;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Chart;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.RowColumns;
import org.polymine.web.internal.console.widget.Terms;

/** The controls, the cross-table or its charts, the facts behind a figure, and the memo on its change. */
final class CubeBrowser extends Div {
    private static final long serialVersionUID = 1;
    private static final int FACTS_A_PAGE = 20;
    private static final List<String> SHAPES = List.of("table", "bars", "lines");

    private final transient Access access;
    private final transient CubeInfo cube;
    private final CubeControls controls;
    private final Div bar = Markup.div("spread");
    private final Div answer = new Div();
    private final Div facts = new Div();
    private final Div explanation = Markup.div("change-place");
    private final transient Background queries = new Background(answer);
    private transient CubeQuery query;
    private String shape;
    private @Nullable ChangeCard change;

    CubeBrowser(Access access, CubeInfo cube, CubeQuery first, String firstShape, Optional<ChangeQuery> firstChange) {
        this.access = access;
        this.cube = cube;
        this.query = first;
        this.shape = SHAPES.contains(firstShape) ? firstShape : SHAPES.get(0);
        controls = new CubeControls(access, cube, first, this::show);
        addClassName("cube-browser");
        add(controls, Markup.div("stack", explanation, bar, answer, facts));
        controls.go(first);
        firstChange.ifPresent(this::explain);
    }

    private void show(CubeQuery next) {
        query = next;
        if (isAttached()) {
            UI.getCurrent().getPage().getHistory().pushState(null, Addresses.forRouter(address()));
        }
        Div shapes = Markup.div("actions");
        for (String each : SHAPES) {
            NativeButton button = Buttons.small(Buttons.button(Terms.label(each), pressed -> {
                shape = each;
                show(query);
            }));
            button.getElement().setAttribute("aria-pressed", Boolean.toString(each.equals(shape)));
            shapes.add(button);
        }
        shapes.add(explaining(tr("Explain a change"), next));
        Markup.replace(
                bar,
                shapes,
                actions(next, format -> Download.ofCells(access, next, true, format), tr("Mine this slice")));
        facts.removeAll();
        queries.run(
                () -> access.cubes().query(access.caller(), next),
                cross -> Markup.replace(answer, draw(next, cross)),
                reason -> Markup.replace(answer, Notice.error().say(reason)));
    }

    private String address() {
        Map<String, List<String>> parameters = new HashMap<>(query.parameters());
        parameters.put("show", List.of(shape));
        if (change != null) {
            parameters.putAll(ChangeAddress.parameters(change.query()));
        }
        return Addresses.with(Addresses.under(Addresses.CUBES, cube.name()), parameters);
    }

    private NativeButton explaining(String label, CubeQuery cell) {
        String measure = cell.measures().isEmpty()
                ? cube.measures().get(0).name()
                : cell.measures().get(0);
        return Buttons.small(Buttons.button(Glyph.SEARCH, label, pressed -> {
            facts.removeAll();
            explain(ChangeQuery.of(cell.withMeasures(List.of(measure))));
            explanation.scrollIntoView();
        }));
    }

    /** The memo stays while the view below it moves to the cells of its figures. */
    private void explain(ChangeQuery asked) {
        Runnable keepAddress =
                () -> UI.getCurrent().getPage().getHistory().replaceState(null, Addresses.forRouter(address()));
        change = new ChangeCard(
                access,
                cube,
                asked,
                cells -> {
                    controls.go(cells);
                    bar.scrollIntoView();
                },
                keepAddress,
                () -> {
                    change = null;
                    explanation.removeAll();
                    keepAddress.run();
                });
        Markup.replace(explanation, change);
    }

    /** For the end of a title. */
    static String members(CubeQuery slice) {
        return slice.where().values().stream()
                .map(members -> " · " + String.join(", ", members))
                .collect(joining());
    }

    private Component draw(CubeQuery asked, CrossTable cross) {
        return shape.equals("table")
                ? new CrossTableGrid(new Moves(cube, asked), cross, controls::go, this::showFacts).draw()
                : CrossTableCharts.draw(cross, shape.equals("bars") ? Chart.Kind.COLUMNS : Chart.Kind.LINES);
    }

    private static Component actions(CubeQuery slice, Function<ExportFormat, Download> download, String mine) {
        return Markup.div(
                "actions",
                Buttons.small(Buttons.download("CSV", () -> download.apply(ExportFormat.CSV))),
                Buttons.small(Buttons.download("XLSX", () -> download.apply(ExportFormat.XLSX))),
                Buttons.small(Buttons.link(Glyph.TASK, mine, Addresses.mineSlice(slice))));
    }

    private void showFacts(CubeQuery slice) {

        Markup.replace(
                facts,
                Markup.div(
                        "card raw",
                        Markup.div(
                                "spread",
                                new H2(tr("Facts") + members(slice)),
                                Buttons.primary(explaining(tr("Explain this figure"), slice)),
                                actions(slice, format -> Download.ofFacts(access, slice, format), tr("Mine these"))),
                        Background.later(
                                () -> Map.entry(
                                        access.cubes()
                                                .facts(access.caller(), slice, 0, 0)
                                                .schema(),
                                        access.cubes().countFacts(access.caller(), slice)),
                                found -> new PagedTable<>(
                                                "fact", FACTS_A_PAGE, RowColumns.of(found.getKey(), RowColumns::exact))
                                        .read((offset, limit) -> new PagedTable.Slice<>(
                                                Row.of(access.cubes().facts(access.caller(), slice, offset, limit)),
                                                found.getValue())))));
        facts.scrollIntoView();
    }
}
