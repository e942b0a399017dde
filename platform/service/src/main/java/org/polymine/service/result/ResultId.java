package org.polymine.service.result;

/** The output of one step of one run. */
public record ResultId(long run, String step) {}
