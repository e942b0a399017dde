package org.polymine.web.internal.console.alert;

import static org.polymine.web.internal.Words.plural;

import com.vaadin.flow.component.html.Span;
import java.util.EnumSet;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.alert.Alerts;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.widget.Formats;

/** The number of unread alerts, for the sidebar. It is hidden while there are none. */
public final class UnreadCount extends Span {
    private static final long serialVersionUID = 1;

    public UnreadCount(Access access) {
        addClassName("unread-count");
        // The link keeps its plain name; the home page and the inbox tell screen readers the number.
        getElement().setAttribute("aria-hidden", "true");
        Live.follow(
                this,
                access,
                EnumSet.of(Topic.ALERTS),
                () -> access.alerts().count(access.caller(), Alerts.Filter.UNREAD),
                count -> {
                    setText(Formats.count(count));
                    setTitle(plural(count, "{0} unread alert", "{0} unread alerts"));
                    setVisible(count > 0);
                });
    }
}
