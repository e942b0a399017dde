package org.polymine.web.internal.console.diagram;

import com.vaadin.flow.router.Route;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.View;

@Route(value = "diagram/:name?", layout = Frame.class)
public final class DiagramView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header("DiagramView");
    }
}
