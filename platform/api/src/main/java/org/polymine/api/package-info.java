/** Everything that a plugin needs: implement {@link org.polymine.api.Algorithm} and mark the class {@code @Component}. */
@NullMarked
package org.polymine.api;

import org.jspecify.annotations.NullMarked;
