package org.polymine.engine.mine;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.Role;
import org.polymine.api.Table;
import org.polymine.api.TableWriter;
import org.polymine.engine.method.Library;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import org.polymine.engine.score.Scorer;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.table.TableBuilder;
import org.polymine.engine.work.RunContext;

/** The apply step: scores data of any size, a batch at a time. */
public final class Scoring {
    private Scoring() {}

    /**
     * What to add to each row's prediction.
     *
     * @param version the name and version of the model, or null
     */
    public record Extras(int reasons, @Nullable String version) {
        public static final Extras NONE = new Extras(0, null);

        List<NamedColumn> columns(int rows) {
            return version == null
                    ? List.of()
                    : List.of(new NamedColumn(
                            Field.nominal("model_version", List.of(version)).withRole(Role.IGNORE),
                            new Column.Nominal(new int[rows])));
        }
    }

    /** The library is asked only for the plugins of opaque models, the result's own by its id. */
    public static Outcome apply(Outcome mined, Library library, Dataset data, Extras extras, RunContext context) {
        Scorer scorer = new Scorer(mined.requireModel(), mined.algorithm(), library, context);
        UnaryOperator<Table> score = rows -> scorer.score(rows, extras.reasons(), extras.columns(rows.rows()));
        TableWriter writer = context.write(
                score.apply(new TableBuilder(data.schema()).build()).schema());
        try (TableWriter.Section section = writer.section(0)) {
            context.watched(data).forEachBatch(batch -> copy(score.apply(batch), section));
        }
        Dataset scored = writer.finish();
        return new Outcome(
                mined.algorithm(),
                Map.of("rows", scored.rowCount()),
                scorer.warnings(),
                null,
                List.of(new Part("rows", Form.TABLE, scored)));
    }

    private static void copy(Table rows, TableWriter.Section into) {
        for (int row = 0; row < rows.rows(); row++) {
            for (Column column : rows.columns()) {
                if (column instanceof Column.Numeric numbers) {
                    into.number(numbers.number(row));
                } else if (column instanceof Column.Whole wholes) {
                    into.whole(wholes.get(row));
                } else if (column instanceof Column.Nominal categories) {
                    into.code(categories.code(row));
                } else if (column instanceof Column.Text text) {
                    into.text(text.get(row));
                } else {
                    int[] codes = ((Column.Items) column).get(row);
                    into.items(codes, codes.length);
                }
            }
            into.endRow();
        }
    }
}
