package org.polymine.web.internal.console.alert;

import com.vaadin.flow.router.Route;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.View;

@Route(value = "edit-alert-rule/:name?", layout = Frame.class)
public final class AlertRuleView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header("AlertRuleView");
    }
}
