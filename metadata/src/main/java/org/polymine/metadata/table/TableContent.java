package org.polymine.metadata.table;

import java.util.List;

/** A version's columns and files, each in order. */
public record TableContent(List<FieldEntry> fields, List<FileEntry> files) {
    /** Its labels are JSON. */
    public record FieldEntry(String name, String type, String role, String labels) {}

    public record FileEntry(String name, String sha256, long rows) {}
}
