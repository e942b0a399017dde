package org.polymine.web.internal.console.task;

import com.vaadin.flow.router.Route;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.View;

@Route(value = "revisions/:name", layout = Frame.class)
public final class RevisionsView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header("RevisionsView");
    }
}
