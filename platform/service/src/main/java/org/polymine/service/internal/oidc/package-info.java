/** Signs users in at an OpenID Connect provider. */
@NullMarked
package org.polymine.service.internal.oidc;

import org.jspecify.annotations.NullMarked;
