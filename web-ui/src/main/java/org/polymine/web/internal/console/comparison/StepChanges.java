package org.polymine.web.internal.console.comparison;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Schema;
import org.polymine.service.comparison.Comparison;
import org.polymine.service.comparison.Comparison.Figure;
import org.polymine.service.comparison.Comparison.PartOutput;
import org.polymine.service.comparison.Difference;
import org.polymine.service.table.ExportFormat;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Download;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.RowColumns;
import org.polymine.web.internal.console.widget.TableColumn;
import org.polymine.web.internal.console.widget.Terms;

/** One step's figures in both runs, and the rows that differ, each kind behind a heading that opens. */
final class StepChanges extends Div {
    private static final long serialVersionUID = 1;
    private static final int PAGE_SIZE = 20;

    private final transient Access access;

    StepChanges(Access access, Comparison comparison, Comparison.StepOutput step) {
        this.access = access;
        addClassName("card");
        add(
                Markup.div(
                        "inline",
                        new H2(tr("Coming out of {0}", step.step())),
                        Markup.span("badge", Terms.word(step.kind()))),
                figures(comparison, step));
        Div kinds = new Div();
        for (PartOutput part : step.parts()) {
            for (Difference.Kind kind : Difference.Kind.values()) {
                if (part.count(kind) > 0) {
                    kinds.add(rows(
                            new Difference(comparison.before(), comparison.after(), step.step(), part.name(), kind),
                            part));
                }
            }
        }
        add(
                kinds.getComponentCount() > 0
                        ? kinds
                        : Markup.hint(
                                step.modelChanged()
                                        ? tr("No row differs, but the model does.")
                                        : tr("No row differs.")));
    }

    private static Component figures(Comparison comparison, Comparison.StepOutput step) {
        return new DataTable<Figure>(
                        tr("Figures of {0}", step.step()),
                        List.of(
                                TableColumn.text(tr("Figure"), figure -> Formats.figure(figure.name())),
                                TableColumn.<Figure>of(
                                                tr("Run {0}", comparison.before()), figure -> value(figure.before()))
                                        .alignedRight(true),
                                TableColumn.<Figure>of(
                                                tr("Run {0}", comparison.after()), figure -> value(figure.after()))
                                        .alignedRight(true),
                                TableColumn.number(tr("Change"), StepChanges::change)))
                .show(step.figures());
    }

    private static Component value(@Nullable Double figure) {
        return figure == null ? ComparisonView.side(null) : Cells.rounded(figure);
    }

    private static String change(Figure figure) {
        Double before = figure.before();
        Double after = figure.after();
        return before == null || after == null || !figure.differs()
                ? ""
                : (after > before ? "+" : "−") + Formats.number(Math.abs(after - before));
    }

    private Component rows(Difference which, PartOutput part) {
        String count = Formats.count(part.count(which.kind()), part.noun());
        String heading = Terms.label(part.name()) + ": "
                + switch (which.kind()) {
                    case GAINED -> tr("{0} gained", count);
                    case LOST -> tr("{0} lost", count);
                    case REPREDICTED -> tr("{0} with another prediction", count);
                    case CHANGED -> tr("{0} with other values", count);
                };
        Div content = Markup.div("stack");
        Details details = new Details(heading, content);
        details.addOpenedChangeListener(event -> {
            event.unregisterListener();
            // A page of no rows gives the columns.
            new Background(content)
                    .run(
                            () -> access.comparisons()
                                    .rows(access.caller(), which, 0, 0)
                                    .schema(),
                            schema -> fill(content, which, part, schema),
                            reason -> content.add(Notice.error().say(reason)));
        });
        return details;
    }

    private void fill(Div content, Difference which, PartOutput part, Schema schema) {
        PagedTable<Row> table = new PagedTable<>(
                part.noun(),
                PAGE_SIZE,
                RowColumns.of(
                        schema,
                        field -> TableColumn.<Row>of(field.name(), row -> Cells.rounded(row.value(field.name())))
                                .alignedRight(RowColumns.isNumber(field))));
        String matching = part.matchedBy().isEmpty()
                ? tr("Rows are matched by their place. A column with the role id would match them by its values.")
                : tr("Rows are matched by {0}.", String.join(" " + tr("and") + " ", part.matchedBy()));
        content.add(
                Markup.div(
                        "spread",
                        Markup.hint(matching),
                        Buttons.small(
                                Buttons.download("CSV", () -> Download.ofDifference(access, which, ExportFormat.CSV)))),
                RowColumns.widthNotice(schema),
                Markup.div("card flush raw", table));
        table.read((offset, limit) -> new PagedTable.Slice<>(
                Row.of(access.comparisons().rows(access.caller(), which, offset, limit)), part.count(which.kind())));
    }
}
