package org.polymine.service.project;

import org.polymine.service.rights.Right;

/**
 * A project.
 *
 * @param role the caller's, which is administrator for an administrator
 */
public record ProjectInfo(String name, String description, Right role, Quota quota) {}
