package org.polymine.web.internal.console.step;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import org.polymine.api.Schema;
import org.polymine.service.task.StepPreview;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Row;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.console.widget.RowColumns;

/** The first rows that a step gives, or why it gives none. */
final class PreviewCard extends Div {
    private static final long serialVersionUID = 1;

    private final transient Access access;
    private final transient Background previews = new Background(this);

    PreviewCard(Access access) {
        this.access = access;
        addClassName("stack");
    }

    void show(String document, String step) {
        previews.run(
                () -> access.tasks().preview(access.caller(), document, step),
                this::show,
                reason -> Markup.replace(this, Notice.warning().say(reason.replaceFirst("^Line [0-9]+: ", ""))));
    }

    private void show(StepPreview preview) {
        Schema schema = preview.head().schema();
        String whole = tr(
                "{0} and {1}",
                Formats.count(preview.rows(), "row"),
                Formats.count(schema.fields().size(), "column"));
        String size = preview.rows() > preview.head().rows()
                ? tr("{0}; the first {1} rows are shown", whole, preview.head().rows())
                : whole;
        Markup.replace(
                this,
                Notice.info().say(preview.notes()),
                RowColumns.widthNotice(schema),
                Markup.div(
                        "card flush raw preview",
                        new DataTable<Row>(tr("Preview"), RowColumns.of(schema, RowColumns::exact))
                                .show(Row.of(preview.head())),
                        Markup.div("pager", new Span(size))));
    }
}
