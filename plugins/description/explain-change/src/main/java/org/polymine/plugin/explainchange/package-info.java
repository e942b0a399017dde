/** What moved a measure between two periods, after CoverStory. */
@NullMarked
package org.polymine.plugin.explainchange;

import org.jspecify.annotations.NullMarked;
