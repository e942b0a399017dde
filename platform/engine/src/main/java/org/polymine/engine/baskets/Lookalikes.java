package org.polymine.engine.baskets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.engine.input.Roles;
import org.polymine.engine.table.NamedColumn;
import org.polymine.warehouse.read.SourceFile;

/** Tells order lines, and baskets read as columns, from an ordinary table. As one, they give rules that mean nothing. */
final class Lookalikes {
    private static final String REMEDY = " " + Layout.ADVICE + " If it is an ordinary table, set items=values.";

    private final List<Field> columns;
    private final List<List<@Nullable String>> rows = new ArrayList<>();

    Lookalikes(Table head, List<Field> columns) {
        this.columns = columns;
        List<NamedColumn> cells = columns.stream()
                .map(column -> NamedColumn.in(head, column.name()))
                .toList();
        for (int row = 0; row < head.rows(); row++) {
            List<@Nullable String> texts = new ArrayList<>();
            for (NamedColumn column : cells) {
                texts.add(column.text(row));
            }
            rows.add(texts);
        }
    }

    void refuse() {
        for (Field column : columns) {
            if (SourceFile.suggestsTransaction(column.name())
                    || (column.equals(columns.get(0)) && SourceFile.suggestsOwner(column.name()))) {
                throw new RefusedException(
                        "'" + column.name() + "' may name the transaction of each row, but no role says so, and"
                                + " more than one column could be the item." + REMEDY);
            }
        }
        if (columns.stream().allMatch(column -> column.name().matches("column [0-9]+"))) {
            throw likeBaskets("have no names");
        } else if (headerIsARow() || shareOneVocabulary()) {
            throw likeBaskets("hold the same words");
        } else if (arePadded()) {
            throw likeBaskets("are filled from the left");
        }
    }

    private RefusedException likeBaskets(String sign) {
        return new RefusedException(
                "The columns " + Roles.names(columns) + " " + sign + ", as where each line is a basket." + REMEDY);
    }

    private boolean headerIsARow() {
        long recurring = columns.stream()
                .filter(column -> rows.stream().anyMatch(row -> row.contains(column.name())))
                .count();
        return 3 * recurring >= columns.size();
    }

    /** Many rows end early, and none has a gap before its end. */
    private boolean arePadded() {
        Set<Integer> lengths = new HashSet<>();
        for (List<@Nullable String> row : rows) {
            int length = row.contains(null) ? row.indexOf(null) : row.size();
            if (row.subList(length, row.size()).stream().anyMatch(Objects::nonNull)) {
                return false;
            }
            lengths.add(length);
        }
        return lengths.size() > 2
                && 2 * rows.stream().filter(row -> row.contains(null)).count() > rows.size();
    }

    /** Columns of ratings or of letters share values too, but there a row soon repeats one. */
    private boolean shareOneVocabulary() {
        if (columns.stream().anyMatch(column -> column.type().isQuantity())) {
            return false;
        }
        Map<String, Set<Integer>> columnsByWord = new HashMap<>();
        int repeating = 0;
        for (List<@Nullable String> row : rows) {
            boolean repeats = false;
            for (int column = 0; column < row.size(); column++) {
                String word = row.get(column);
                if (word != null && !SourceFile.isFlag(word)) {
                    repeats |= row.indexOf(word) < column;
                    columnsByWord
                            .computeIfAbsent(word, unseen -> new HashSet<>())
                            .add(column);
                }
            }
            repeating += repeats ? 1 : 0;
        }
        long shared = columnsByWord.values().stream()
                .filter(places -> places.size() > 1)
                .count();
        return 2 * shared > columnsByWord.size() && 10 * repeating < rows.size();
    }
}
