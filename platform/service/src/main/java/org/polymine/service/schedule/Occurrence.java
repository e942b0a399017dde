package org.polymine.service.schedule;

import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;

/**
 * One time at which a schedule is due.
 *
 * @param day the one from which its arguments count
 * @param arguments the values of the task's parameters; empty where they cannot be worked out
 */
public record Occurrence(Instant due, LocalDate day, Map<String, String> arguments) {}
