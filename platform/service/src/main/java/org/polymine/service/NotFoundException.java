package org.polymine.service;

import org.polymine.api.RefusedException;

/** The object asked for does not exist. */
public final class NotFoundException extends RefusedException {
    private static final long serialVersionUID = 1;

    public NotFoundException(String message) {
        super(message);
    }
}
