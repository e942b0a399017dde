package org.polymine.service;

import org.polymine.api.RefusedException;

/** The disk is full, or down to its reserve. */
public final class NoRoomException extends RefusedException {
    private static final long serialVersionUID = 1;

    public NoRoomException(String message) {
        super(message);
    }
}
