/** The worker: a process that runs plugin code for a server, and what the two say to each other. */
@NullMarked
package org.polymine.engine.worker;

import org.jspecify.annotations.NullMarked;
