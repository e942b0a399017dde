/** Known rules, and quick selections among millions of rules. */
@NullMarked
package org.polymine.service.internal.rule;

import org.jspecify.annotations.NullMarked;
