package org.polymine.service.table;

/**
 * A staged file.
 *
 * @param suggestedName a valid table name made from the file's
 */
public record Upload(String id, String fileName, long bytes, String suggestedName) {}
