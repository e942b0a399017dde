package org.polymine.engine.export.formula;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Named formulas, each of which may refer to those before it. No name is given twice, in any letter case. */
public final class Sheet {
    private final Set<String> names = new HashSet<>();
    private final List<Cell> cells = new ArrayList<>();

    /**
     * One named formula.
     *
     * @param labels the texts that it can give; null for a number
     */
    public record Cell(
            String name, Formula formula, @Nullable List<String> labels) {}

    /** Takes the name, or one like it, for something that is not a cell. */
    public String reserve(String wanted) {
        String name = wanted;
        for (int number = 2; !names.add(name.toLowerCase(Locale.ROOT)); number++) {
            name = wanted + "_" + number;
        }
        return name;
    }

    public Formula.Ref number(String name, Formula formula) {
        return formula instanceof Formula.Ref same ? same : add(name, formula, null);
    }

    public Formula.Ref label(String name, Formula formula, List<String> labels) {
        return add(name, formula, labels);
    }

    private Formula.Ref add(String wanted, Formula formula, @Nullable List<String> labels) {
        Cell cell = new Cell(reserve(wanted), formula, labels);
        cells.add(cell);
        return new Formula.Ref(cell.name());
    }

    /** Hands over the cells that were added since the last call. */
    public List<Cell> take() {
        List<Cell> taken = List.copyOf(cells);
        cells.clear();
        return taken;
    }
}
