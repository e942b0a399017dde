/** What a table holds, before anything is mined. */
@NullMarked
package org.polymine.service.explore;

import org.jspecify.annotations.NullMarked;
