package org.polymine.warehouse.store;

/**
 * One immutable Parquet file. Its columns are named {@code c0}, {@code c1} and so on, by their position in the schema.
 *
 * @param name generated, and relative to the folder that holds the file, so that the folder can be moved
 * @param sha256 of the file's bytes, in lower-case hexadecimal
 */
public record DataFile(String name, String sha256, long rows) {}
