/** What all of a home's services stand on. */
@NullMarked
package org.polymine.service.internal.home;

import org.jspecify.annotations.NullMarked;
