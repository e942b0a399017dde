/** Named models: their versions and champions, scoring of single rows, and export. */
@NullMarked
package org.polymine.service.model;

import org.jspecify.annotations.NullMarked;
