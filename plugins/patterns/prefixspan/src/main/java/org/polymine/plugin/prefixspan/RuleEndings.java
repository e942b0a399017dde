package org.polymine.plugin.prefixspan;

import java.util.List;
import java.util.stream.IntStream;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Dataset;
import org.polymine.api.Table;
import org.polymine.api.TableWriter;
import org.polymine.kernels.progress.Progress;

/**
 * Counts the second parts of rules. They are frequent, but need not be closed, and the search keeps no patterns in memory;
 * so a second search follows just their steps.
 */
final class RuleEndings {
    private final Events events;
    private final Timing timing;
    private final Context context;
    private final StepTree endings = new StepTree();

    RuleEndings(Events events, Timing timing, Context context) {
        this.events = events;
        this.timing = timing;
        this.context = context;
    }

    /** The same rules, with the counts that the drafts lack. */
    Dataset complete(Dataset drafts, List<Projection> roots, Progress progress) {
        drafts.forEachBatch(batch -> {
            context.checkCancelled();
            Column.Items after = batch.items("after");
            IntStream.range(0, batch.rows()).forEach(row -> node(after, row));
        });
        int[] counts = new int[endings.size()];
        Stripes.map(roots, progress, context, (number, stripe) -> {
            count(StepTree.ROOT, stripe, new Projector(events, timing), counts);
            return number;
        });
        TableWriter rules = context.write(drafts.schema());
        try (TableWriter.Section section = rules.section(0)) {
            drafts.forEachBatch(batch -> copy(batch, counts, section));
        }
        return rules.finish();
    }

    private int node(Column.Items patterns, int row) {
        int node = StepTree.ROOT;
        for (int at = patterns.start(row); at < patterns.end(row); at++) {
            if (patterns.code(at) != events.thenCode()) {
                int item = events.item(patterns.code(at));
                boolean newElement = at == patterns.start(row) || patterns.code(at - 1) == events.thenCode();
                node = endings.findOrAdd(node, newElement ? events.stepAfter(item) : item);
            }
        }
        return node;
    }

    private void count(int parent, List<Projection> children, Projector projector, int[] counts) {
        for (Projection child : children) {
            int node = endings.find(parent, child.step);
            if (node != StepTree.ABSENT) {
                counts[node] = child.count;
                if (!endings.isLeaf(node)) {
                    context.checkCancelled();
                    List<Projection> longer =
                            projector.extend(child, (step, count) -> endings.find(node, step) != StepTree.ABSENT);
                    count(node, longer, projector, counts);
                }
            }
        }
    }

    private void copy(Table drafts, int[] counts, TableWriter.Section section) {
        context.checkCancelled();
        Column.Items before = drafts.items("before");
        Column.Items after = drafts.items("after");
        Column.Whole whole = (Column.Whole) drafts.column("count");
        Column.Whole first = (Column.Whole) drafts.column("before_count");
        for (int row = 0; row < drafts.rows(); row++) {
            section.items(before.get(row), before.end(row) - before.start(row))
                    .items(after.get(row), after.end(row) - after.start(row))
                    .whole(whole.get(row))
                    .whole(first.get(row))
                    .whole(counts[node(after, row)])
                    .endRow();
        }
    }
}
