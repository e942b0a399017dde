package org.polymine.web.internal.console.task;

import com.vaadin.flow.router.Route;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.View;

@Route(value = "templates", layout = Frame.class)
public final class TemplatesView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header("TemplatesView");
    }
}
