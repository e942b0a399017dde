/** Association rules: a table, a graph and a plot under one filter, single rules, and those known already. */
@NullMarked
package org.polymine.web.internal.console.rules;

import org.jspecify.annotations.NullMarked;
