package org.polymine.api;

/** A request that cannot be met. Users read the message as it is, so it names the cause and the remedy. */
public class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public RefusedException(String message) {
        super(message);
    }

    public RefusedException(String message, Throwable cause) {
        super(message, cause);
    }
}
