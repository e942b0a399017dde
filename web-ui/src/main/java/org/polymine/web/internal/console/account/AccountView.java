package org.polymine.web.internal.console.account;

import com.vaadin.flow.router.Route;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.View;

@Route(value = "account", layout = Frame.class)
public final class AccountView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header("AccountView");
    }
}
