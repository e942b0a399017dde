/** Alert rules, the alerts that they raise, and their deliveries. */
@NullMarked
package org.polymine.metadata.alert;

import org.jspecify.annotations.NullMarked;
