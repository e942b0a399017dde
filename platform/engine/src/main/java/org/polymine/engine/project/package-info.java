/** The file that carries a project's definitions from one home to another. */
@NullMarked
package org.polymine.engine.project;

import org.jspecify.annotations.NullMarked;
