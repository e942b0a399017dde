/** Writes the OpenAPI description of the REST API. Only the build runs it. */
@NullMarked
package org.polymine.web.internal.openapi;

import org.jspecify.annotations.NullMarked;
