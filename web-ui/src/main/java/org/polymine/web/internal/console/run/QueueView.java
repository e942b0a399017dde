package org.polymine.web.internal.console.run;

import com.vaadin.flow.router.Route;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.View;

@Route(value = "queue", layout = Frame.class)
public final class QueueView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header("QueueView");
    }
}
