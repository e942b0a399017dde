package org.polymine.service.alert;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.service.account.Caller;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;

/** The inbox, which a project's members share, and the settings for sending alerts further. */
public interface Alerts {
    /** An open alert's condition has neither cleared nor changed. */
    enum Filter {
        ALL,
        UNREAD,
        OPEN
    }

    /** Newest first. */
    @Needs(Right.VIEWER)
    List<AlertInfo> list(Caller caller, Filter filter, int offset, int limit);

    @Needs(Right.VIEWER)
    long count(Caller caller, Filter filter);

    @Needs(Right.VIEWER)
    AlertInfo get(Caller caller, long id);

    @Needs(Right.ANALYST)
    AlertInfo markRead(Caller caller, long id);

    /** Returns how many were unread. */
    @Needs(Right.ANALYST)
    int markAllRead(Caller caller);

    /** Records that the caller has taken it on. */
    @Needs(Right.ANALYST)
    @Audited("alert.acknowledge")
    AlertInfo acknowledge(Caller caller, @Noted("alert") long id);

    /** Tries again, now, each of its deliveries that has not been sent. */
    @Needs(Right.ANALYST)
    @Audited("alert.resend")
    AlertInfo resend(Caller caller, @Noted("alert") long id);

    /** Never with the password. */
    @Needs(Right.ANALYST)
    AlertSettings settings(Caller caller);

    /** For administrators. A null password keeps the stored one, and an empty one removes it. */
    @Needs(Right.ADMINISTRATOR)
    @Audited(value = "alert.configure", wholeHome = true)
    AlertSettings configure(Caller caller, AlertSettings settings, @Nullable String password);

    /** For administrators. Sends a trial message to an e-mail address or a webhook now, or refuses with the reason why it did not arrive. */
    @Needs(Right.ADMINISTRATOR)
    @Audited(value = "alert.send-trial", wholeHome = true)
    void sendTrial(Caller caller, String target);
}
