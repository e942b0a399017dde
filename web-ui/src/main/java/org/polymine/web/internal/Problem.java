package org.polymine.web.internal;

import static org.polymine.web.internal.Words.key;
import static org.polymine.web.internal.Words.tr;

import org.eclipse.jetty.http.HttpStatus;
import org.polymine.api.RefusedException;
import org.polymine.service.ForbiddenException;
import org.polymine.service.NoRoomException;
import org.polymine.service.NotFoundException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A failure as users are told of it, in the shape of RFC 9457. */
public record Problem(String title, int status, String detail) {
    public static final String MEDIA_TYPE = "application/problem+json";
    public static final String UNEXPECTED = key("Something went wrong in Polymine. The server's log has the details.");

    private static final Logger LOG = LoggerFactory.getLogger(Problem.class);

    public static Problem of(int status, String detail) {
        return new Problem(HttpStatus.getMessage(status), status, detail);
    }

    /** A refusal keeps its message. Anything else goes to the log, since its message was not written for users. */
    public static Problem of(Throwable failure) {
        if (!(failure instanceof RefusedException)) {
            LOG.error("A request failed", failure);
            return of(HttpStatus.INTERNAL_SERVER_ERROR_500, tr(UNEXPECTED));
        }
        int status = HttpStatus.BAD_REQUEST_400;
        if (failure instanceof NotFoundException) {
            status = HttpStatus.NOT_FOUND_404;
        } else if (failure instanceof ForbiddenException) {
            status = HttpStatus.FORBIDDEN_403;
        } else if (failure instanceof NoRoomException) {
            status = HttpStatus.INSUFFICIENT_STORAGE_507;
        }
        return of(status, String.valueOf(failure.getMessage()));
    }
}
