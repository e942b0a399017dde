package org.polymine.service.internal.account;

/** What went wrong with a directory or an identity provider. The message is for administrators, and not for the sign-in page. */
public final class ProviderException extends Exception {
    private static final long serialVersionUID = 1;
    private static final int LONGEST = 600;

    /** Parts of it come from outside, so it is kept to one short line. */
    public ProviderException(String message) {
        super(message.substring(0, Math.min(LONGEST, message.length())).replaceAll("\\p{Cc}+", " "));
    }
}
