package org.polymine.web.internal.console;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.ErrorParameter;
import com.vaadin.flow.router.HasErrorParameter;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.ParentLayout;
import org.polymine.web.internal.Problem;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;

/** Shown in place of a page that could not be built. */
@ParentLayout(Frame.class)
@PageTitle("Polymine")
public final class FailureView extends Div implements HasErrorParameter<Exception> {
    private static final long serialVersionUID = 1;

    @Override
    public int setErrorParameter(BeforeEnterEvent event, ErrorParameter<Exception> parameter) {
        Problem problem = Problem.of(parameter.getCaughtException());
        addClassName("page");
        removeAll();
        add(new EmptyState(Glyph.WARNING, tr("This page cannot be shown"), problem.detail()));
        return problem.status();
    }
}
