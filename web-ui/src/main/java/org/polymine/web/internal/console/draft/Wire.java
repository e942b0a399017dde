package org.polymine.web.internal.console.draft;

/** That one step takes another's output, under the key {@code port}. */
public record Wire(String from, String to, String port) {}
