package org.polymine.service.table;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;

/** The forms in which rows are written out. Text is UTF-8. */
public enum ExportFormat {
    /** With text that a spreadsheet would run as a formula neutralised. */
    CSV("csv", "text/csv;charset=utf-8"),
    RAW_CSV("csv", "text/csv;charset=utf-8"),
    /** An array with an object for each row. */
    JSON("json", "application/json"),
    XLSX("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    ARFF("arff", "text/plain;charset=utf-8"),
    PARQUET("parquet", "application/vnd.apache.parquet");

    private final String extension;
    private final String mediaType;

    ExportFormat(String extension, String mediaType) {
        this.extension = extension;
        this.mediaType = mediaType;
    }

    public String extension() {
        return extension;
    }

    public String mediaType() {
        return mediaType;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static ExportFormat parse(String text) {
        return Stream.of(values())
                .filter(format -> format.id().equals(text))
                .findFirst()
                .orElseThrow(() -> new RefusedException("The format must be one of "
                        + Stream.of(values()).map(ExportFormat::id).collect(joining(", ")) + ", not '" + text + "'."));
    }
}
