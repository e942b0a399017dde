package org.polymine.web.internal.console.cube;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.polymine.service.cube.SubjectInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.DocumentEditor;

/** Edits a subject's YAML document, or writes a new one. */
@Route(value = "edit-subject/:name?", layout = Frame.class)
public final class SubjectEditorView extends View {
    private static final long serialVersionUID = 1;
    private static final String OUTLINE = """
            format: 1
            subject: my-subject
            dimensions:
              product: {table: TABLE, key: COLUMN, levels: [COARSE, FINE]}
            cubes:
              sales:
                facts: TABLE
                dimensions:
                  product: {shared: product, column: COLUMN}
                  date: {levels: [COLUMN]}
                measures:
                  revenue: {sum: COLUMN}
                  lines: {count: rows}
            """;

    @Override
    protected void build() {
        Optional<SubjectInfo> subject =
                optionalParameter("name").map(name -> access.cubes().subject(access.caller(), name));
        DocumentEditor editor = new DocumentEditor(
                tr("Subject document"),
                subject.map(SubjectInfo::document).orElse(OUTLINE),
                document -> access.cubes().check(access.caller(), document));
        header(subject.map(known -> tr("Edit {0}", known.name())).orElse(tr("New subject in YAML")))
                .within(tr("Cubes"), Addresses.CUBES)
                .byline(tr(
                        "Measures are sum, count, distinct, average, min and max. Another name makes a new subject."))
                .actions(editor.saveButton(document -> {
                    String name = String.valueOf(
                            access.cubes().outline(access.caller(), document).get("subject"));
                    if (subject.filter(known -> known.name().equalsIgnoreCase(name))
                            .isPresent()) {
                        access.cubes().save(access.caller(), document);
                    } else {
                        access.cubes().create(access.caller(), document);
                    }
                    return Addresses.CUBES;
                }));
        add(editor);
    }
}
