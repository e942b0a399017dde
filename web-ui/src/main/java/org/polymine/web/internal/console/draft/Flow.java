package org.polymine.web.internal.console.draft;

/** What a step gives to those after it. */
public enum Flow {
    ROWS,
    MODEL,
    /** Findings that can only be published. As what an input takes, it stands for any output. */
    RESULT,
    NOTHING
}
