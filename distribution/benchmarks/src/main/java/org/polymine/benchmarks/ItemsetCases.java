package org.polymine.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Algorithm;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.Itemsets;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.benchmarks.Case.Answer;
import org.polymine.benchmarks.Case.Entrant;
import org.polymine.benchmarks.Case.Work;
import org.polymine.plugin.eclat.Eclat;
import org.polymine.plugin.fpgrowth.FpGrowth;
import smile.association.FPTree;
import weka.associations.BinaryItem;
import weka.core.Attribute;
import weka.core.Instances;
import weka.core.SparseInstance;

/** Itemsets and no rules: counted beside Smile, and stored beside PyFIM and Weka. The answers must be equal. */
final class ItemsetCases {
    private final String file;
    private final int minCount;

    private ItemsetCases(String file, int minCount) {
        this.file = file;
        this.minCount = minCount;
    }

    static List<Case> of(String name, String file, int minCount) {
        ItemsetCases cases = new ItemsetCases(file, minCount);
        String prefix = "itemsets-" + name + "-";
        Entrant smile = new Entrant(Case.SMILE, 0, cases::smile);
        Entrant weka = new Entrant(Case.WEKA, 0, cases::weka);
        return List.of(
                new Case(
                        prefix + "counted",
                        Stream.concat(cases.miners("frequent", miner -> new CountingMiner<>(miner)), Stream.of(smile))
                                .toList()),
                new Case(
                        prefix + "stored",
                        Stream.concat(cases.storing("frequent"), Stream.of(weka))
                                .toList()),
                new Case(prefix + "closed", cases.storing("closed").toList()),
                new Case(prefix + "maximal", cases.storing("maximal").toList()));
    }

    private Stream<Entrant> miners(String kind, UnaryOperator<Algorithm<?>> wrap) {
        return Stream.<Algorithm<?>>of(new Eclat(), new FpGrowth())
                .map(miner -> new Entrant(
                        Case.POLYMINE,
                        miner.descriptor().id(),
                        0,
                        new Case.InJava(data -> polymine(wrap.apply(miner), kind, data))));
    }

    private Stream<Entrant> storing(String kind) {
        return Stream.concat(
                miners(kind, miner -> miner),
                Stream.of("eclat", "fpgrowth")
                        .map(miner -> new Entrant(
                                Case.PYFIM, miner, 0, Python.itemsets("fimi/" + file, miner, kind, minCount))));
    }

    /** One itemset's share of the sum that the programs must agree on. */
    static long checksum(int length, long count) {
        return length * count;
    }

    private static Answer answer(long itemsets, long checksum) {
        return new Answer((double) (itemsets + checksum), String.format(Locale.ROOT, "%,d itemsets", itemsets));
    }

    private int[][] read(Path data) throws IOException {
        return DataFiles.baskets(data.resolve("fimi").resolve(file));
    }

    private static List<String> itemNames(int[][] baskets) {
        int last = Arrays.stream(baskets).flatMapToInt(Arrays::stream).max().orElseThrow();
        return IntStream.rangeClosed(0, last).mapToObj(String::valueOf).toList();
    }

    private Work polymine(Algorithm<?> miner, String kind, Path data) throws IOException {
        int[][] baskets = read(data);
        int[] starts = new int[baskets.length + 1];
        for (int basket = 0; basket < baskets.length; basket++) {
            starts[basket + 1] = starts[basket] + baskets[basket].length;
        }
        Column items = new Column.Items(
                starts, Arrays.stream(baskets).flatMapToInt(Arrays::stream).toArray());
        return Product.work(
                miner,
                Map.of("min-count", String.valueOf(minCount), "rules", "false", "kind", kind),
                new Table(Schema.of(Field.items("items", itemNames(baskets))), List.of(items)),
                (fit, context) -> summarise(
                        fit.result().find(Itemsets.class).orElseThrow().counts()));
    }

    private static Answer summarise(Dataset itemsets) {
        if (itemsets instanceof CountingMiner.Counted counted) {
            return answer(counted.rowCount(), counted.checksum());
        }
        LongSummaryStatistics sums = new LongSummaryStatistics();
        itemsets.forEachBatch(batch -> {
            Column.Items items = batch.items("items");
            Column.Quantity counts = batch.quantity("count");
            for (int row = 0; row < batch.rows(); row++) {
                sums.accept(checksum(items.end(row) - items.start(row), (long) counts.number(row)));
            }
        });
        return answer(sums.getCount(), sums.getSum());
    }

    private Work smile(Path data) throws IOException {
        int[][] baskets = read(data);
        return () -> {
            LongSummaryStatistics sums = smile.association.FPGrowth.apply(FPTree.of(minCount, baskets))
                    .mapToLong(itemset -> checksum(itemset.items.length, itemset.support))
                    .summaryStatistics();
            return () -> answer(sums.getCount(), sums.getSum());
        };
    }

    private Work weka(Path data) throws IOException {
        int[][] baskets = read(data);
        ArrayList<Attribute> flags = new ArrayList<>();
        itemNames(baskets).forEach(name -> flags.add(new Attribute(name, List.of("no", "yes"))));
        Instances rows = new Instances(file, flags, baskets.length);
        for (int[] basket : baskets) {
            double[] present = new double[basket.length];
            Arrays.fill(present, 1);
            rows.add(new SparseInstance(1, present, basket, flags.size()));
        }
        return () -> new WekaItemsets().mine(rows, minCount);
    }

    /** Weka's public entry point always goes on to make rules, so this calls the steps that it offers to subclasses. */
    private static final class WekaItemsets extends weka.associations.FPGrowth {
        private static final long serialVersionUID = 1;

        Callable<Answer> mine(Instances rows, int minCount) throws Exception {
            ArrayList<BinaryItem> singletons = getSingletons(rows);
            FrequentItemSets found = new FrequentItemSets(rows.size());
            FrequentBinaryItemSet empty = new FrequentBinaryItemSet(new ArrayList<>(), 0);
            mineTree(buildFPTree(singletons, rows, minCount), found, 0, empty, minCount);
            return () -> {
                LongSummaryStatistics sums = IntStream.range(0, found.size())
                        .mapToLong(i -> checksum(
                                found.getItemSet(i).numberOfItems(),
                                found.getItemSet(i).getSupport()))
                        .summaryStatistics();
                return answer(sums.getCount(), sums.getSum());
            };
        }
    }
}
