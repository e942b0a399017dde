package org.polymine.warehouse.read;

import org.polymine.warehouse.read.Evidence.Readings;

/** The two kinds of quantity. Each can be written by two conventions, between which an option chooses. */
enum Scale {
    NUMBERS("decimal", "point", "comma"),
    DATES("date-order", "dmy", "mdy");

    final String option;
    private final String first;
    private final String second;

    Scale(String option, String first, String second) {
        this.option = option;
        this.first = first;
        this.second = second;
    }

    /** The option's value for the first convention or the second. */
    String convention(boolean isFirst) {
        return isFirst ? first : second;
    }

    String advice() {
        return "--" + option + " " + first + " or --" + option + " " + second;
    }

    String noun() {
        return this == NUMBERS ? "numbers" : "dates";
    }

    Readings readings(Evidence evidence) {
        return this == NUMBERS ? evidence.numbers : evidence.dates;
    }

    boolean reads(Cell cell, boolean isFirst) {
        if (this == NUMBERS) {
            return new NumberText().scan(cell, isFirst ? '.' : ',');
        }
        DateText date = new DateText();
        return date.scan(cell) && date.micros(isFirst) != DateText.NONE;
    }

    /** Whether the cell has two readings that differ. */
    boolean isAmbiguous(Cell cell) {
        Evidence alone = new Evidence();
        alone.add(cell, 1, new NumberText(), new DateText());
        return readings(alone).differing > 0;
    }
}
