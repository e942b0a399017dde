package org.polymine.engine.rules;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Algorithm;
import org.polymine.api.AssociationRules;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.engine.Fixtures;
import org.polymine.engine.evaluate.Goal;
import org.polymine.engine.method.Recipe;
import org.polymine.engine.mine.Learner;
import org.polymine.engine.mine.Mining;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.TableBuilder;
import org.polymine.warehouse.store.Datasets;

/** Finds rules with one item on the right in the plainest way, so that these tests need no plugin. */
public final class PlainMiner implements Algorithm<PlainMiner.Params> {
    public record Params(
            @Param(help = "h", defaultValue = "1") int minCount,
            @Param(help = "h", defaultValue = "0") double minConfidence,
            @Param(help = "h", defaultValue = "9") int maxLength) {}

    /** Each setting is {@code name=value}. */
    static Outcome mine(Table data, Table hierarchy, String... settings) {
        Map<String, String> params = new HashMap<>();
        Stream.of(settings).map(setting -> setting.split("=", 2)).forEach(pair -> params.put(pair[0], pair[1]));
        Learner learner = new Learner(new Recipe("plain", params, List.of()), Fixtures.library(new PlainMiner()));
        return Mining.mine(learner, data, hierarchy, Goal.NONE, Fixtures.context());
    }

    /** Each basket is its items with spaces between. */
    static Table baskets(List<String> baskets) {
        return Fixtures.table(
                "t:transaction,i:item",
                IntStream.range(0, baskets.size())
                        .boxed()
                        .flatMap(row ->
                                Stream.of(baskets.get(row).split(" ", -1)).map(item -> "b" + row + "," + item))
                        .toArray(String[]::new));
    }

    /** One column, by {@code left=>right}. */
    static Map<String, Object> byRule(Outcome outcome, String column) {
        Table rules = Datasets.load(outcome.part("rules").table());
        Map<String, Object> values = new HashMap<>();
        for (int row = 0; row < rules.rows(); row++) {
            values.put(
                    Cells.text(rules.value(row, 0)) + "=>" + Cells.text(rules.value(row, 1)),
                    rules.value(row, rules.schema().indexOf(column)));
        }
        return values;
    }

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "plain", "", "", MiningFunction.ASSOCIATION, Set.of(Capability.WEIGHTS, Capability.HIERARCHY), "");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        List<String> labels = input.schema().fields().get(0).labels();
        double[] weights = input.weights();
        List<BitSet> holders = Stream.generate(BitSet::new).limit(labels.size()).toList();
        IntStream.range(0, input.rows())
                .forEach(row -> IntStream.of(input.items("items").get(row))
                        .forEach(item -> holders.get(item).set(row)));
        BitSet all = new BitSet();
        all.set(0, input.rows());
        Map<List<Integer>, Long> counts = new LinkedHashMap<>();
        grow(List.of(), all, holders, weights, params, counts);

        TableBuilder rules = new TableBuilder(AssociationRules.schema(labels));
        counts.forEach((set, count) -> set.forEach(right -> {
            List<Integer> left =
                    set.stream().filter(item -> !item.equals(right)).toList();
            if (!left.isEmpty() && count >= params.minConfidence() * counts.get(left)) {
                rules.items(left.stream().mapToInt(item -> item).toArray(), left.size())
                        .items(new int[] {right}, 1);
                rules.whole(count)
                        .whole(counts.get(left))
                        .whole(counts.get(List.of(right)))
                        .endRow();
            }
        }));
        return Result.of(
                        "rules",
                        new AssociationRules((long) Arrays.stream(weights).sum(), rules.build()))
                .withFigure("itemsets", (long) counts.size());
    }

    private static void grow(
            List<Integer> set,
            BitSet cover,
            List<BitSet> holders,
            double[] weights,
            Params params,
            Map<List<Integer>, Long> counts) {
        for (int item = set.isEmpty() ? 0 : set.get(set.size() - 1) + 1;
                item < holders.size() && set.size() < params.maxLength();
                item++) {
            BitSet both = (BitSet) cover.clone();
            both.and(holders.get(item));
            long count = (long) both.stream().mapToDouble(row -> weights[row]).sum();
            if (count >= params.minCount()) {
                List<Integer> longer =
                        Stream.concat(set.stream(), Stream.of(item)).toList();
                counts.put(longer, count);
                grow(longer, both, holders, weights, params, counts);
            }
        }
    }
}
