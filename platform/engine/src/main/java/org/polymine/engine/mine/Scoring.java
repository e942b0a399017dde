package org.polymine.engine.mine;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.polymine.api.Algorithm;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.TableWriter;
import org.polymine.engine.result.Form;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.Part;
import org.polymine.engine.score.Scorer;
import org.polymine.engine.table.TableBuilder;
import org.polymine.engine.work.RunContext;

/** The apply step: scores data of any size, a batch at a time. */
public final class Scoring {
    private Scoring() {}

    /** {@code maker} is asked for the plugin only where the model is opaque. */
    public static Outcome apply(Outcome mined, Supplier<Algorithm<?>> maker, Dataset data, RunContext context) {
        Scorer scorer = new Scorer(mined.requireModel(), maker, context);
        Schema schema = scorer.score(new TableBuilder(data.schema()).build()).schema();
        TableWriter writer = context.write(schema);
        try (TableWriter.Section section = writer.section(0)) {
            context.watched(data).forEachBatch(batch -> copy(scorer.score(batch), section));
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
