/** Tests for plugins: a conformance kit to extend, and a way to run an algorithm as the product does. */
@NullMarked
package org.polymine.testkit;

import org.jspecify.annotations.NullMarked;
