package org.polymine.warehouse.jdbc;

/** A table or view of a database. Its schema is empty where the database has none. */
public record RemoteTable(String schema, String name, boolean view) {
    public String reference() {
        return schema.isEmpty() ? name : schema + "." + name;
    }
}
