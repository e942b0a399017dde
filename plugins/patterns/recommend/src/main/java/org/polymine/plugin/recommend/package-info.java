/** Item-based collaborative filtering. */
@NullMarked
package org.polymine.plugin.recommend;

import org.jspecify.annotations.NullMarked;
