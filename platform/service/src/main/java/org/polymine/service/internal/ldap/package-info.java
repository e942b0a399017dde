/** Finds users and their groups in an LDAP directory, and has it check their passwords. */
@NullMarked
package org.polymine.service.internal.ldap;

import org.jspecify.annotations.NullMarked;
