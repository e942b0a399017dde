package org.polymine.warehouse.read;

import org.polymine.api.FieldType;
import org.polymine.api.Role;

/** Guesses what a column of a delimited file is for. A measured column is no identifier just because it is unique. */
final class Roles {
    /** Fewer rows than this can easily have different labels by chance. */
    private static final int LEAST_UNIQUE_WORDS = 10;

    private static final int LEAST_UNIQUE_CODES = 5;
    private static final int LEAST_NEARLY_UNIQUE = 50;
    private static final int LEAST_ROW_NUMBERS = 20;

    private final Request request;
    private final ColumnSurvey column;
    private final Evidence evidence;
    private final int width;

    Roles(Request request, ColumnSurvey column, int width) {
        this.request = request;
        this.column = column;
        this.evidence = column.evidence();
        this.width = width;
    }

    Role of(FieldType type) {
        return switch (type) {
            case DATE, TIMESTAMP -> Role.TIME;
            case WHOLE -> isNamedId() || isRowNumber() ? Role.ID : Role.INPUT;
            case NOMINAL, TEXT -> ofWords();
            case NUMERIC, ITEMS -> Role.INPUT;
        };
    }

    private boolean isNamedId() {
        return evidence.values > 0 && Names.suggestsId(request.name()) && isDistinct(0.9);
    }

    private boolean isRowNumber() {
        if (request.position() > 0 || width < 2 || column.missing() > 0 || evidence.values < 2) {
            return false;
        }
        if (Names.suggestsRecord(request.name())) {
            return isDistinct(1);
        }
        boolean longRun = evidence.values >= LEAST_ROW_NUMBERS && width > 2 && !Names.suggestsMeasure(request.name());
        return evidence.counting && (longRun || !request.named());
    }

    private Role ofWords() {
        long values = evidence.values;
        if (isNamedId()) {
            return Role.ID;
        }
        boolean sentences = evidence.spaces >= 4 * values && evidence.characters >= 25 * values;
        if (values > 1 && (sentences || evidence.characters >= 100 * values) && isDistinct(0.6)) {
            return Role.TEXT;
        }
        boolean leads = request.position() == 0
                && width > 1
                && (evidence.wordsWithDigits + evidence.codes == values || Names.suggestsRecord(request.name()));
        if (values >= (leads ? LEAST_UNIQUE_CODES : LEAST_UNIQUE_WORDS)
                && column.missing() <= values / 10
                && isDistinct(1)) {
            return Role.ID;
        }
        return values >= LEAST_NEARLY_UNIQUE && isDistinct(0.9) ? Role.TEXT : Role.INPUT;
    }

    /** Whether at least this share of the values are different. */
    private boolean isDistinct(double share) {
        return column.distinct() >= share * evidence.values;
    }
}
