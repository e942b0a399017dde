package org.polymine.engine.score;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Algorithm;
import org.polymine.api.Clusters;
import org.polymine.api.Field;
import org.polymine.api.Model;
import org.polymine.api.Opaque;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.api.Tree;
import org.polymine.engine.input.Roles;
import org.polymine.engine.table.NamedColumn;
import org.polymine.engine.work.RunContext;

/** Applies a pipeline to batches of rows, on one thread, and gathers its warnings over all of them. */
public final class Scorer {
    private final Pipeline pipeline;
    private final @Nullable OpaqueScorer opaque;
    private final RunContext context;
    private final ColumnMatcher matcher = new ColumnMatcher();
    private final Set<String> renamings = new LinkedHashSet<>();

    /** {@code maker} is asked for the plugin only where the model is opaque. */
    public Scorer(Pipeline pipeline, Supplier<Algorithm<?>> maker, RunContext context) {
        this.pipeline = pipeline;
        this.opaque = pipeline.last() instanceof Opaque model ? new OpaqueScorer(model, maker.get(), context) : null;
        this.context = context;
    }

    /** Refuses data that lacks any of a model's inputs, naming them all. */
    public static void requireColumns(List<Field> inputs, Schema data) {
        List<Field> absent = inputs.stream()
                .filter(input -> data.find(input.name()).isEmpty())
                .toList();
        if (!absent.isEmpty()) {
            throw new RefusedException("The model needs " + (absent.size() == 1 ? "the column " : "the columns ")
                    + Roles.names(absent) + ", which the data lacks. It has " + Roles.names(data.fields()) + ".");
        }
    }

    /** The rows as they were given, followed by the model's output; or, for preparation alone, the prepared rows. */
    public Table score(Table rows) {
        if (opaque != null || pipeline.last() instanceof Tree) {
            return appended(rows, predict(rows).columns());
        } else if (pipeline.last() instanceof Clusters clusters) {
            return appended(rows, List.of(ClusterScorer.assign(clusters, prepare(rows), matcher, context)));
        }
        return prepare(rows);
    }

    /** For a pipeline that ends in a classifier. */
    public Predictions predict(Table rows) {
        return opaque != null
                ? opaque.predict(prepare(rows), matcher)
                : new TreeScorer((Tree) pipeline.last()).predict(prepare(rows), matcher, context);
    }

    public List<String> warnings() {
        return Stream.concat(matcher.warnings().stream(), renamings.stream()).toList();
    }

    private Table prepare(Table rows) {
        requireColumns(pipeline.inputs(), rows.schema());
        Table prepared = rows;
        for (Model stage : pipeline.stages()) {
            if (stage instanceof Transform transform) {
                prepared = Transformer.apply(transform, prepared, matcher);
            }
        }
        return prepared;
    }

    /** Scripts rely on the output's names, so it is an input column of the same name that gives way. */
    private Table appended(Table rows, List<NamedColumn> output) {
        Schema outputSchema = NamedColumn.toTable(output).schema();
        List<NamedColumn> columns = new ArrayList<>();
        for (NamedColumn input : NamedColumn.listOf(rows)) {
            String name = input.field().name();
            if (outputSchema.find(name).isPresent()) {
                do {
                    name = "input_" + name;
                } while (rows.schema().find(name).isPresent());
                renamings.add("The data's own column '" + input.field().name() + "' is now '" + name + "'.");
            }
            columns.add(new NamedColumn(input.field().withName(name), input.column()));
        }
        columns.addAll(output);
        return NamedColumn.toTable(columns);
    }
}
