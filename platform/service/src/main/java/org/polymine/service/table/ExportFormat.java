package org.polymine.service.table;

/** The forms in which rows are written out, all in UTF-8. */
public enum ExportFormat {
    /** With text that a spreadsheet would run as a formula neutralised. */
    CSV,
    RAW_CSV,
    /** An array with an object for each row. */
    JSON
}
