package org.polymine.service.table;

import java.util.Map;
import org.polymine.api.Role;

/**
 * What to make of an upload.
 *
 * @param table letters, digits, {@code _} and {@code -}, perhaps after a subject and a dot; matched in any case
 * @param append whether the new version keeps the rows of the one before
 * @param roles default roles by column, over those that were found
 */
public record ImportRequest(String table, boolean append, Map<String, String> options, Map<String, Role> roles) {}
