package org.polymine.service.account;

/** Someone who has proved who they are to {@link Accounts}. */
public record Caller(String name) {}
