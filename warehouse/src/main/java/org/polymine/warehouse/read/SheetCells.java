package org.polymine.warehouse.read;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;

/**
 * Spells a workbook's cells. A spreadsheet keeps dates as numbers of days, and only a cell's display format tells them
 * from other numbers (ECMA-376, part 1, 18.8.30 and 18.17.4).
 */
final class SheetCells {
    private static final Pattern LITERALS =
            Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+\\])[^\\]]*\\]|(?i:general)");
    private static final double MILLIS_A_DAY = 86_400_000;
    private static final int LAST_DAY = 2_958_465;

    /** The 1900 system counts a 29 February 1900, which is this day. */
    private static final int PHANTOM_DAY = 60;

    private enum Shown {
        NUMBER,
        DATE,
        TIME,
        PADDED
    }

    private final TextFile file;
    private final boolean since1904;
    private final Spelling spelling;
    private final Map<Integer, Shown> byFormat = new HashMap<>();

    SheetCells(TextFile file, boolean since1904, Spelling spelling) {
        this.file = file;
        this.since1904 = since1904;
        this.spelling = spelling;
    }

    String text(Cell cell) {
        Object value = cell.getValue();
        if (cell.getType() == CellType.ERROR) {
            return requireNonNullElse(cell.getRawValue(), "#N/A");
        } else if (value == null && cell.getType() == CellType.FORMULA && cell.getRawValue() == null) {
            throw file.refuse(
                    cell.getAddress().getRow() + 1L,
                    "the formula in " + cell.getAddress()
                            + " has no stored result. Open the workbook in a spreadsheet, and save it again.");
        } else if (value instanceof BigDecimal number) {
            return number(number.doubleValue(), cell);
        }
        return value instanceof Boolean truth ? (truth ? "TRUE" : "FALSE") : value == null ? "" : value.toString();
    }

    private String number(double value, Cell cell) {
        Integer id = cell.getDataFormatId();
        Shown shown = id == null
                ? Shown.NUMBER
                : byFormat.computeIfAbsent(
                        id, unseen -> shownBy(id, requireNonNullElse(cell.getDataFormatString(), "")));
        long millis = Math.round(value * MILLIS_A_DAY);
        if (shown == Shown.DATE && value >= (since1904 ? 0 : 1) && value < LAST_DAY + 1) {
            LocalDate start =
                    since1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, value < PHANTOM_DAY ? 31 : 30);
            LocalDateTime time = start.atStartOfDay().plus(millis, ChronoUnit.MILLIS);
            return requireNonNull(
                    spelling.of(time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : time));
        } else if (shown == Shown.TIME && value >= 0) {
            Duration time = Duration.ofMillis(millis);
            return String.format(
                            Locale.ROOT, "%02d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart())
                    + (time.toMillisPart() == 0 ? "" : String.format(Locale.ROOT, ".%03d", time.toMillisPart()));
        }
        String digits = requireNonNullElse(spelling.of(value), "");
        // Postal and article codes are often numbers that are shown with leading zeros.
        return shown == Shown.PADDED && digits.matches("[0-9]+")
                ? "0".repeat(Math.max(0, cell.getDataFormatString().length() - digits.length())) + digits
                : digits;
    }

    private static Shown shownBy(int id, String format) {
        String codes = LITERALS.matcher(format.toLowerCase(Locale.ROOT)).replaceAll("");
        if ((id >= 18 && id <= 21)
                || (id >= 32 && id <= 35)
                || (id >= 45 && id <= 47)
                || codes.matches("[^yd]*[hs][^yd]*")) {
            return Shown.TIME;
        } else if ((id >= 14 && id <= 22)
                || (id >= 27 && id <= 36)
                || (id >= 50 && id <= 58)
                || codes.matches(".*[ymd].*")) {
            return Shown.DATE;
        }
        return format.matches("00+") ? Shown.PADDED : Shown.NUMBER;
    }
}
