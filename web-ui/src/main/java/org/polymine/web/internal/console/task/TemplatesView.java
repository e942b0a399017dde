package org.polymine.web.internal.console.task;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.router.Route;
import org.polymine.service.task.Template;
import org.polymine.web.internal.console.draft.Draft;
import org.polymine.web.internal.console.draft.DraftView;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Notice;

/** The templates, or one template's questions. */
@Route(value = "templates/:id?", layout = Frame.class)
public final class TemplatesView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        optionalParameter("id")
                .map(id -> access.polymine().templates().get(access.caller(), id))
                .ifPresentOrElse(this::ask, this::list);
    }

    private void list() {
        header(tr("Templates"))
                .within(tr("Tasks"), Addresses.TASKS)
                .byline(tr("Choose a job, name your tables and columns, and go on in the diagram."));
        add(Markup.div(
                "card-grid",
                access.polymine().templates().list(access.caller()).stream()
                        .map(TemplatesView::card)
                        .toArray(Component[]::new)));
    }

    private static Component card(Template template) {
        return Markup.div(
                "card sample",
                new H2(Markup.link(Addresses.under(Addresses.TEMPLATES, template.id()), template.title())),
                template.problem() == null
                        ? Markup.hint(template.about())
                        : Notice.error().say(template.problem()));
    }

    private void ask(Template template) {
        header(template.title()).within(tr("Templates"), Addresses.TEMPLATES).byline(template.about());
        TemplateForm form = new TemplateForm(access, template);
        Notice failure = Notice.error();
        NativeButton open = Buttons.primary(Buttons.button(
                Glyph.TASK,
                tr("Go on in the diagram"),
                button -> Background.press(
                        button,
                        () -> access.polymine().templates().fill(access.caller(), template.id(), form.answers()),
                        document -> DraftView.Mode.DIAGRAM.open(Draft.unsaved(access, document)),
                        failure::say)));
        add(Markup.div("card", form, failure, Markup.div("card-foot", open)));
    }
}
