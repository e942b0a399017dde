/** Association rules: counting and plotting those of a result, and recording those that are known already. */
@NullMarked
package org.polymine.service.rule;

import org.jspecify.annotations.NullMarked;
