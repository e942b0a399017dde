package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Holds back rows that look like totals or closing remarks, until it is known whether data follows them. */
final class Footer {
    private static final int MOST_HELD = 50;
    private static final String TOTAL_INITIALS = "TtGgSsOo合总總計计합Ии";
    private static final Pattern TOTAL = Pattern.compile(
            "(?iu)((grand|overall) ?)?(totals?|sum|summe|gesamt(summe|ergebnis)?|totale|totaal|total g[eé]n[eé]ral"
                    + "|合计|合計|总计|總計|総計|計|합계|итого) ?(:|\\(.*\\)|[0-9]{4})?");
    private static final Pattern REMARK = Pattern.compile(
            "(?is)#\\s.*|```|\\([0-9]+ rows?.*\\)|(sources?|notes?) ?:.*|(generated|exported|printed) (on|at|by).*");

    private final TextFile file;
    private final ReadOptions options;
    private final int width;
    private final boolean keepAll;
    private final boolean drop;
    private final Matcher total = TOTAL.matcher("");
    private final List<Row> held = new ArrayList<>();
    private boolean belowGap;
    private long innerTotals;
    private long firstInnerTotal;
    private String innerLabel = "";
    private long rows;

    Footer(TextFile file, ReadOptions options, int width) {
        this.file = file;
        this.options = options;
        this.width = width;
        this.keepAll = width < 2 || options.is("totals", "keep");
        this.drop = options.is("totals", "drop");
    }

    /** Passes on or holds back a row, and returns false once the action does. */
    boolean offer(Row row, boolean afterBlank, Predicate<Row> action) {
        belowGap = afterBlank || (belowGap && !held.isEmpty());
        boolean suspect = !keepAll && rows > 0 && (isTotal(row) || isRemark(row) || (drop && row.isMissing(0)));
        if (!held.isEmpty() && (!suspect || held.size() == MOST_HELD) && !release(held.size(), action)) {
            return false;
        }
        if (suspect) {
            held.add(row.copy());
            return true;
        }
        if (rows++ == 0 && isTotal(row)) {
            countTotal(row);
        }
        return action.test(row);
    }

    /** Settles the rows that are still held at the end of the file. */
    boolean finish(Predicate<Row> action, Consumer<String> notes) {
        List<Row> remarks = new ArrayList<>();
        while (!held.isEmpty() && held.get(held.size() - 1).filled() == 1 && isRemark(held.get(held.size() - 1))) {
            remarks.add(0, held.remove(held.size() - 1));
        }
        if (!release(Math.max(0, held.size() - 1), action)) {
            return false;
        }
        if (!held.isEmpty() && drop) {
            notes.accept("The totals row on line " + held.remove(0).line() + " was dropped.");
        } else if (!held.isEmpty()
                && isTotal(held.get(0))
                && !totalLabel(held.get(0)).equals(innerLabel)) {
            throw file.refuse(
                    held.get(0).line(),
                    "the last row, " + Phrases.quote(totalLabel(held.get(0)))
                            + ", looks like totals, which would be counted as one more record."
                            + " Give --totals drop to leave it out, or --totals keep if it is data.");
        }
        if (!release(held.size(), action)) {
            return false;
        }
        if (innerTotals > 0 && !options.is("totals", "keep")) {
            notes.accept(Phrases.were(innerTotals, "row") + " labelled as a total but read as data, first on line "
                    + firstInnerTotal + ".");
        }
        if (!remarks.isEmpty()) {
            notes.accept(Phrases.were(remarks.size(), "line") + " skipped below the table, from "
                    + Phrases.quote(remarks.get(0).text(0)) + " on line "
                    + remarks.get(0).line()
                    + ". Give --totals keep to read every row.");
        }
        return true;
    }

    private boolean release(int count, Predicate<Row> action) {
        for (int i = 0; i < count; i++) {
            Row row = held.remove(0);
            if (isTotal(row)) {
                countTotal(row);
            }
            if (!action.test(row)) {
                return false;
            }
        }
        return true;
    }

    private void countTotal(Row row) {
        if (innerTotals++ == 0) {
            firstInnerTotal = row.line();
            innerLabel = totalLabel(row);
        }
    }

    private boolean isTotal(Row row) {
        return !totalLabel(row).isEmpty();
    }

    /** The row's first word if that labels totals, which may stand after the sums; otherwise empty. */
    private String totalLabel(Row row) {
        for (int column = 0; column < row.usedWidth(); column++) {
            if (!row.isMissing(column) && row.cell(column).charAt(0) > '9') {
                Cell cell = row.cell(column);
                char initial = cell.charAt(0);
                boolean category = column > 0 && row.filled() >= width && Character.isLowerCase(initial);
                boolean label = !category
                        && TOTAL_INITIALS.indexOf(initial) >= 0
                        && cell.length() < 40
                        && total.reset(cell).matches();
                return label && Heading.hasValue(row) ? row.text(column) : "";
            }
        }
        return "";
    }

    private boolean isRemark(Row row) {
        if (row.filled() != 1 || row.usedWidth() != 1) {
            return false;
        }
        boolean sentence = row.text(0).chars().filter(c -> c == ' ').count() >= 2;
        return REMARK.matcher(row.cell(0)).matches() || (belowGap && sentence && !Heading.isValue(row.cell(0)));
    }
}
