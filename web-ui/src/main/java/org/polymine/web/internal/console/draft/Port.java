package org.polymine.web.internal.console.draft;

/**
 * A key under which a step names another.
 *
 * @param label in English
 * @param many whether it takes a list of steps
 */
public record Port(String key, String label, Flow takes, boolean many, boolean required) {
    public boolean accepts(Flow given) {
        return given != Flow.NOTHING && (takes == Flow.RESULT || takes == given);
    }
}
