package org.polymine.web.internal.console.wizard;

import com.vaadin.flow.router.Route;
import org.polymine.web.internal.console.page.Frame;

/** The wizard, with a contest in place of one method. */
@Route(value = "contest/:table?", layout = Frame.class)
public final class ContestView extends WizardView {
    private static final long serialVersionUID = 1;

    @Override
    boolean isContest() {
        return true;
    }
}
