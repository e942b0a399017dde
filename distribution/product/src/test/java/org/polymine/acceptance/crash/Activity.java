package org.polymine.acceptance.crash;

/** What a kill can fall into. */
enum Activity {
    IMPORT,
    APPEND,
    DELETION,
    RUN,
    /** From the end of a run's last step to its recorded success. */
    PUBLISHING,
    PLUGIN_INSTALLATION
}
