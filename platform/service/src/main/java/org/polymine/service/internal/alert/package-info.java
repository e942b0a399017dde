/** Checks runs and tables against alert rules, and delivers the alerts. */
@NullMarked
package org.polymine.service.internal.alert;

import org.jspecify.annotations.NullMarked;
