/** The use cases of one home, which the console and the REST API both call. */
@NullMarked
package org.polymine.service;

import org.jspecify.annotations.NullMarked;
