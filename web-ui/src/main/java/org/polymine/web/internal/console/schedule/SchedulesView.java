package org.polymine.web.internal.console.schedule;

import com.vaadin.flow.router.Route;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.View;

@Route(value = "schedules", layout = Frame.class)
public final class SchedulesView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header("SchedulesView");
    }
}
