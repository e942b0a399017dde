package org.polymine.kernels.patterns;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.polymine.api.AssociationRules;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Dataset;
import org.polymine.api.Itemsets;
import org.polymine.api.Knowledge;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.api.TableWriter;
import org.polymine.kernels.patterns.PatternParams.Kind;
import org.polymine.kernels.patterns.RuleMaker.Confidence;
import org.polymine.kernels.progress.Progress;

/**
 * One run of an itemset miner. The miner only searches; this adds the thresholds, the limit, closed and maximal sets,
 * rules and warnings. Itemsets are kept in memory only where rules or a filter must look them up.
 */
public final class PatternMining {
    private static final int STORED_ON_TRUST = 1 << 20;
    private static final double FIRST_SEARCH_ENDS = 0.35;
    private static final double SEARCH_ENDS = 0.5;
    private static final double RULES_END = 0.9;

    private final PatternParams params;
    private final Context context;
    private final List<String> labels;
    private final long minCount;
    private final int maxLength;
    private final RankedBaskets baskets;
    private final ResultLimit limit;
    private final EmptyResults empty;
    private final Map<String, Knowledge> parts = new LinkedHashMap<>();
    private final List<String> warnings = new ArrayList<>();

    private PatternMining(Table input, PatternParams params, Context context) {
        Column.Items items = (Column.Items) input.columns().get(0);
        this.params = params;
        this.context = context;
        labels = input.schema().fields().get(0).labels();
        minCount = Thresholds.minCount(params, items.size());
        maxLength = Math.min(Objects.requireNonNullElse(params.maxLength(), Integer.MAX_VALUE), ItemsetStore.LONGEST);
        baskets = new RankedBaskets(items, labels.size(), minCount);
        limit = new ResultLimit(params.maxResults(), context);
        empty = new EmptyResults(items, labels.size(), params, context);
    }

    /** Mines the input of an {@link org.polymine.api.MiningFunction#ASSOCIATION association} method. */
    public static Result run(Table input, PatternParams params, Context context, Consumer<ItemsetSearch> miner) {
        return new PatternMining(input, params, context).run(miner);
    }

    private Result run(Consumer<ItemsetSearch> miner) {
        Dataset itemsets = params.rules() || params.kind() != Kind.FREQUENT ? storeAndWrite(miner) : stream(miner);
        if (itemsets.rowCount() == 0) {
            warnings.add(0, empty.whyNoItemsets());
        }
        parts.put("itemsets", new Itemsets(baskets.size(), itemsets));
        context.progress(1);
        return new Result(parts, Map.of("min_count", minCount), warnings);
    }

    private Dataset stream(Consumer<ItemsetSearch> miner) {
        TableWriter writer = context.write(Itemsets.schema(labels));
        miner.accept(search(maxLength, number -> ItemsetSink.writingTo(writer.section(number)), 0, 1));
        return writer.finish();
    }

    private Dataset storeAndWrite(Consumer<ItemsetSearch> miner) {
        ItemsetStore store = collect(miner);
        store.showOnly(params.kind());
        if (params.rules()) {
            parts.put("rules", new AssociationRules(baskets.size(), writeRules(store)));
        }
        return writeItemsets(store);
    }

    /**
     * Past the first million or so, itemsets are only counted, so a run that breaks the limit does so quickly and in
     * little memory. A large result that keeps to the limit is then searched for a second time.
     */
    private ItemsetStore collect(Consumer<ItemsetSearch> miner) {
        // Whether a set is closed or maximal shows only in the sets one item longer.
        int length = params.kind() == Kind.FREQUENT ? maxLength : maxLength + 1;
        ItemsetStore store = new ItemsetStore(baskets, context);
        miner.accept(
                search(length, number -> store.sink(() -> limit.found() <= STORED_ON_TRUST), 0, FIRST_SEARCH_ENDS));
        if (limit.found() > STORED_ON_TRUST) {
            store.clear();
            limit.restart();
            miner.accept(search(length, number -> store.sink(() -> true), FIRST_SEARCH_ENDS, SEARCH_ENDS));
        }
        return store;
    }

    private ItemsetSearch search(int length, IntFunction<ItemsetSink> sections, double from, double to) {
        // A count beyond an int leaves no item frequent, so its exact value no longer matters.
        int least = (int) Math.min(minCount, Integer.MAX_VALUE);
        Progress progress = new Progress(context, from, to);
        return new ItemsetSearch(baskets, least, length, limit, sections, context, progress);
    }

    private Dataset writeRules(ItemsetStore store) {
        TableWriter writer = context.write(AssociationRules.schema(labels));
        Progress progress = new Progress(context, SEARCH_ENDS, RULES_END);
        List<Confidence> rejected = Stripe.map(baskets.items(), context, stripe -> {
            try (TableWriter.Section section = writer.section(stripe.number())) {
                ResultLimit.Meter meter = limit.meter(ResultLimit.Counted.RULES);
                RuleMaker maker = new RuleMaker(store, baskets, params, meter, section);
                store.forEach(stripe, maxLength, maker);
                meter.flush();
                progress.advance(stripe.share());
                return maker.bestRejected();
            }
        });
        Dataset rules = writer.finish();
        if (rules.rowCount() == 0) {
            Confidence best = rejected.stream().max(Comparator.naturalOrder()).orElse(Confidence.NONE);
            warnings.add(empty.whyNoRules(store.holdsPair(), best));
        }
        return rules;
    }

    private Dataset writeItemsets(ItemsetStore store) {
        TableWriter writer = context.write(Itemsets.schema(labels));
        Progress progress = new Progress(context, RULES_END, 1);
        Stripe.forEach(baskets.items(), context, stripe -> {
            int[] codes = new int[ItemsetStore.LONGEST];
            try (ItemsetSink sink = ItemsetSink.writingTo(writer.section(stripe.number()))) {
                store.forEach(stripe, maxLength, (ranks, length, count) -> {
                    for (int i = 0; i < length; i++) {
                        codes[i] = baskets.code(ranks[i]);
                    }
                    sink.accept(codes, length, count);
                });
            }
            progress.advance(stripe.share());
        });
        return writer.finish();
    }
}
