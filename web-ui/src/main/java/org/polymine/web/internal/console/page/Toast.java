package org.polymine.web.internal.console.page;

import com.vaadin.flow.component.notification.Notification;
import com.vaadin.flow.component.notification.NotificationVariant;

/** Brief messages at the top of the page. */
public final class Toast {
    private Toast() {}

    public static void done(String message) {
        Notification.show(message, 4_000, Notification.Position.TOP_CENTER)
                .addThemeVariants(NotificationVariant.LUMO_CONTRAST);
    }

    public static void failure(String message) {
        Notification.show(message, 10_000, Notification.Position.TOP_CENTER)
                .addThemeVariants(NotificationVariant.LUMO_ERROR);
    }
}
