package org.polymine.kernels.patterns;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BinaryOperator;
import org.polymine.api.AssociationRules;
import org.polymine.api.Dataset;
import org.polymine.api.Itemsets;
import org.polymine.api.Result;
import org.polymine.api.TableWriter;

/** A run with a threshold, which writes every itemset and rule as it comes. */
final class AllFindings {
    private final Job job;
    private final long minCount;
    private final ResultLimit limit;
    private final TableWriter itemsets;
    private final AtomicReference<Confidence> bestRejected = new AtomicReference<>(Confidence.NONE);

    AllFindings(Job job) {
        this.job = job;
        minCount = job.givenMinCount()
                .orElseGet(() -> Thresholds.minCount(job.params().minSupport(), job.total()));
        limit = job.limit();
        itemsets = job.context().write(Itemsets.schema(job.baskets().labels()));
    }

    Result run() {
        Query query = job.query(minCount, limit);
        Dataset rules = null;
        if (job.params().rules()) {
            TableWriter writer = job.context()
                    .write(AssociationRules.markedSchema(job.baskets().labels()));
            job.corpus().find(query, (section, split) -> withRules(section, split, writer.section(section)));
            rules = writer.finish();
        } else {
            job.corpus().find(query, (section, split) -> writing(itemsets.section(section)));
        }
        Dataset sets = itemsets.finish();
        EmptyResults empty = new EmptyResults(job.pausedAt(1), minCount);
        List<String> warnings = new ArrayList<>();
        if (sets.rowCount() == 0) {
            warnings.add(empty.whyNoItemsets());
        }
        if (rules != null && rules.rowCount() == 0) {
            warnings.add(empty.whyNoRules(requireNonNull(bestRejected.get())));
        }
        return job.result(rules, sets, minCount, warnings);
    }

    private static ItemsetSink writing(TableWriter.Section section) {
        return new ItemsetSink() {
            @Override
            public void accept(int[] codes, int length, long count) {
                section.items(codes, length).whole(count).endRow();
            }

            @Override
            public void finish() {
                section.close();
            }
        };
    }

    private ItemsetSink withRules(int number, Split split, TableWriter.Section rules) {
        ItemsetSink sets = writing(itemsets.section(number));
        RuleMaker maker = new RuleMaker(
                job,
                job.maxConsequent(),
                split,
                limit,
                (rule, marks) -> rules.items(rule.codes(Split.LEFT), rule.size(Split.LEFT))
                        .items(rule.codes(Split.RIGHT), rule.size(Split.RIGHT))
                        .whole(rule.count(Split.BOTH))
                        .whole(rule.count(Split.LEFT))
                        .whole(rule.count(Split.RIGHT))
                        .code(marks.current())
                        .endRow());
        return new ItemsetSink() {
            @Override
            public void accept(int[] codes, int length, long count) {
                sets.accept(codes, length, count);
                maker.accept(codes, length, count);
            }

            @Override
            public void finish() {
                sets.finish();
                maker.finish();
                rules.close();
                bestRejected.accumulateAndGet(maker.bestRejected(), BinaryOperator.maxBy(Comparator.naturalOrder()));
            }
        };
    }
}
