/** Keeps named models, and scores rows with them. */
@NullMarked
package org.polymine.service.internal.model;

import org.jspecify.annotations.NullMarked;
