package org.polymine.engine.score;

import java.util.List;
import org.polymine.api.Algorithm;
import org.polymine.api.Derivation;
import org.polymine.api.Deriver;
import org.polymine.api.Ints;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.method.Library;
import org.polymine.engine.mine.MethodContext;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.work.PluginCalls;
import org.polymine.engine.work.RunContext;

/** Has a plugin work out the columns of its {@link Derivation}, and checks what comes back. */
final class OpenDerivation {
    private final Derivation derivation;
    private final Algorithm<?> maker;
    private final Library library;
    private final RunContext context;
    private final Deriver deriver;

    OpenDerivation(Derivation derivation, Library library, RunContext context) {
        this.derivation = derivation;
        this.maker = library.algorithm(derivation.algorithm());
        this.library = library;
        this.context = context;
        this.deriver = PluginCalls.guard(maker, context, () -> maker.open(derivation));
    }

    List<NamedColumn> derive(MatchedRows rows) {
        if (rows.size() == 0) {
            return derivation.outputs().stream()
                    .map(output -> NamedColumn.missing(output, 0))
                    .toList();
        }
        Table matched = rows.forPlugin(derivation.inputs());
        // A table refuses columns that do not fit their fields, and that is the plugin's fault too.
        Table derived = PluginCalls.guard(
                maker,
                context,
                () -> new Table(
                        new Schema(derivation.outputs()),
                        deriver.derive(matched, new MethodContext(context, library))));
        if (!derivation.outputs().isEmpty() && derived.rows() != rows.size()) {
            throw faulty("it derived " + Cells.count(derived.rows(), "row") + " from " + rows.size() + ".");
        }
        return NamedColumn.listOf(derived);
    }

    List<List<String>> reasons(MatchedRows rows, int count) {
        Table matched = rows.forPlugin(derivation.inputs());
        List<List<String>> reasons = rows.size() == 0
                ? List.of()
                : PluginCalls.guard(
                        maker, context, () -> deriver.reasons(matched, count, new MethodContext(context, library)));
        if (reasons.size() != rows.size()) {
            throw faulty("it must give a list of reasons for every row.");
        }
        return reasons;
    }

    List<Ints> awaited(MatchedRows rows) {
        Table matched = rows.forPlugin(derivation.inputs());
        return rows.size() == 0
                ? List.of()
                : PluginCalls.guard(
                        maker, context, () -> deriver.awaited(matched, new MethodContext(context, library)));
    }

    RuntimeException faulty(String fault) {
        return PluginCalls.faulty(maker, fault);
    }
}
