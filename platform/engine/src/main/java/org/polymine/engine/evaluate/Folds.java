package org.polymine.engine.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.RefusedException;
import org.polymine.engine.input.Categories;
import org.polymine.engine.input.Examples;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;

/** Divides rows into folds. */
final class Folds {
    private Folds() {}

    /** Shuffles the rows and deals each class round the folds, so that sizes and class counts differ by at most one. */
    static List<Fold> stratified(Column.Nominal classes, int count, int repeat, RandomGenerator random) {
        if (count > classes.size()) {
            throw new RefusedException("There cannot be " + count + " folds of only "
                    + Cells.count(classes.size(), "row") + ". Ask for fewer (--folds N).");
        }
        long[] order = new long[classes.size()];
        int[] shuffled = new int[order.length];
        for (int row = 0; row < shuffled.length; row++) {
            int other = random.nextInt(row + 1);
            shuffled[row] = shuffled[other];
            shuffled[other] = row;
        }
        Arrays.setAll(order, place -> (long) classes.code(shuffled[place]) << Integer.SIZE | place);
        Arrays.sort(order);
        int[] foldOfRow = new int[order.length];
        for (int dealt = 0; dealt < order.length; dealt++) {
            foldOfRow[shuffled[(int) order[dealt]]] = dealt % count;
        }
        return group(
                foldOfRow,
                IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList(),
                repeat);
    }

    static List<Fold> fromColumn(Examples examples, String name) {
        NamedColumn column = Categories.of(NamedColumn.in(examples.table(), name));
        int[] foldOfRow = ((Column.Nominal) column.column()).toArray();
        for (int row = 0; row < foldOfRow.length; row++) {
            if (foldOfRow[row] == Column.Nominal.MISSING) {
                throw new RefusedException("The fold column '" + name + "' is missing in row "
                        + (examples.sourceRows().applyAsInt(row) + 1) + ". Every row needs a fold.");
            }
        }
        List<Fold> folds = group(foldOfRow, column.field().labels(), 1);
        if (folds.size() < 2 || folds.size() > Validation.MAX_FOLDS) {
            throw new RefusedException("The fold column '" + name + "' must have from 2 to " + Validation.MAX_FOLDS
                    + " distinct values, but has " + folds.size() + ".");
        }
        return folds;
    }

    private static List<Fold> group(int[] foldOfRow, List<String> names, int repeat) {
        List<Fold> folds = names.stream()
                .map(name -> new Fold(repeat, name, new ArrayList<>()))
                .toList();
        for (int row = 0; row < foldOfRow.length; row++) {
            folds.get(foldOfRow[row]).heldOut().add(row);
        }
        return folds.stream().filter(fold -> !fold.heldOut().isEmpty()).toList();
    }
}
