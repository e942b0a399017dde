/** The REST API, which {@code docs/rest.md} describes. */
@NullMarked
package org.polymine.web.internal.rest;

import org.jspecify.annotations.NullMarked;
