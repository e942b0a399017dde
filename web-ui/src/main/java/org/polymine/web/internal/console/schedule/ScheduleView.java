package org.polymine.web.internal.console.schedule;

import com.vaadin.flow.router.Route;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.View;

@Route(value = "schedules/:name", layout = Frame.class)
public final class ScheduleView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header("ScheduleView");
    }
}
