package org.polymine.service.alert;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.account.Caller;

/** The inbox, which all of a home's users share, and the settings for sending alerts further. */
public interface Alerts {
    /** An open alert's condition has neither cleared nor changed. */
    enum Filter {
        ALL,
        UNREAD,
        OPEN
    }

    /** Newest first. */
    List<AlertInfo> list(Caller caller, Filter filter, int offset, int limit);

    long count(Caller caller, Filter filter);

    AlertInfo get(Caller caller, long id);

    AlertInfo markRead(Caller caller, long id);

    /** Returns how many were unread. */
    int markAllRead(Caller caller);

    /** Records that the caller has taken it on. */
    AlertInfo acknowledge(Caller caller, long id);

    /** Tries again, now, each of its deliveries that has not been sent. */
    AlertInfo resend(Caller caller, long id);

    /** Never with the password. */
    AlertSettings settings(Caller caller);

    /** For administrators. A null password keeps the stored one, and an empty one removes it. */
    AlertSettings configure(Caller caller, AlertSettings settings, @Nullable String password);

    /** For administrators. Sends a trial message to an e-mail address or a webhook now, or refuses with the reason why it did not arrive. */
    void sendTrial(Caller caller, String target);
}
