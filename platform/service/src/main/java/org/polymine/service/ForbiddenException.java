package org.polymine.service;

import org.polymine.api.RefusedException;

/** The caller lacks the right. */
public final class ForbiddenException extends RefusedException {
    private static final long serialVersionUID = 1;

    public ForbiddenException(String message) {
        super(message);
    }
}
