package org.polymine.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.polymine.engine.rules.PlainMiner.byRule;
import static org.polymine.engine.rules.PlainMiner.mine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.HypergeometricDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Field;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.Fixtures;
import org.polymine.engine.baskets.Weighing;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.table.TableBuilder;
import org.polymine.warehouse.read.ReadOptions;
import org.polymine.warehouse.read.SourceFile;

class SignificanceTest {
    private static Path shared(String name) {
        Path file = Path.of(System.getProperty("polymine.shared", "../../../shared"), name);
        assumeTrue(Files.exists(file));
        return file;
    }

    private static Table read(String name) {
        return SourceFile.open(shared(name), name, ReadOptions.of(Map.of())).load();
    }

    private static List<String[]> reference(String name) throws IOException {
        return Files.readAllLines(shared("reference/" + name)).stream()
                .map(line -> line.split("\t", -1))
                .toList();
    }

    @Test
    void theMeasuresOfGroceriesAreThoseOfTheReference() throws IOException {
        Outcome mined = mine(read("data/baskets/groceries.basket"), null, "min-count=99", "min-confidence=0.5");
        List<String[]> expected = reference("groceries-rules.tsv");
        assertThat(byRule(mined, "count")).hasSize(expected.size() - 1);
        for (String[] rule : expected.subList(1, expected.size())) {
            String name = rule[0] + "=>" + rule[1];
            Map<String, Double> measures = new HashMap<>();
            IntStream.range(4, rule.length)
                    .forEach(column -> measures.put(expected.get(0)[column], Double.valueOf(rule[column])));
            double ofLeft = measures.get("count") / Double.parseDouble(rule[2]);
            double ofRight = measures.get("count") / Double.parseDouble(rule[3]);
            measures.put("kulczynski", (ofLeft + ofRight) / 2);
            measures.put("all_confidence", Math.min(ofLeft, ofRight));
            measures.forEach((measure, value) -> assertThat(
                            ((Number) byRule(mined, measure).get(name)).doubleValue())
                    .as(measure + " of " + name)
                    .isCloseTo(value, withinPercentage(1e-7)));
        }
    }

    @Test
    void eachLevelOfGroceriesHasTheCountsOfTheReference() throws IOException {
        Table baskets = read("data/baskets/groceries.basket");
        Table hierarchy = read("data/baskets/groceries-hierarchy.csv");
        for (String[] level : reference("groceries-hierarchy-counts.tsv").subList(1, 3)) {
            assertThat(mine(
                                    baskets,
                                    hierarchy,
                                    "levels=" + level[0],
                                    "min-count=" + level[1],
                                    "min-confidence=" + level[2])
                            .summary())
                    .containsEntry("itemsets", Long.valueOf(level[3]))
                    .containsEntry("rules", Long.valueOf(level[4]));
        }
    }

    @Test
    void fisherAgreesWithTheHypergeometricDistribution() {
        Random random = new Random(1);
        for (int trial = 0; trial < 2000; trial++) {
            int all = 1 + random.nextInt(trial % 10 == 0 ? 20_000 : 200);
            int left = random.nextInt(all + 1);
            int right = random.nextInt(all + 1);
            HypergeometricDistribution chance = HypergeometricDistribution.of(all, left, right);
            int near = (int)
                    (chance.getMean() + 4 * random.nextGaussian() * Math.sqrt(all > 1 ? chance.getVariance() : 0));
            int both = Math.max(chance.getSupportLowerBound(), Math.min(chance.getSupportUpperBound(), near));
            assertThat(Math.exp(Fisher.logP(both, left, right, Weighing.unweighted(all))))
                    .as("%d of %d and %d in %d", both, left, right, all)
                    .isCloseTo(chance.survivalProbability(both - 1), withinPercentage(1e-7));
        }
    }

    @Test
    void correctionsFollowTheirDefinitions() {
        Random random = new Random(2);
        for (int trial = 0; trial < 200; trial++) {
            // Of 4 items there are 12, 24 and 14 rules of 2, 3 and 4 items.
            double[] shareByLength = {0, 0, 1.0 / 2 / 12, 1.0 / 6 / 24, 1.0 / 12 / 14};
            int[] lengths = random.ints(1 + random.nextInt(12), 2, 5).toArray();
            double[] p = random.ints(lengths.length, 0, 12)
                    .mapToDouble(step -> Math.pow(0.37, step))
                    .toArray();
            double[] q = IntStream.range(0, p.length)
                    .mapToDouble(test -> p[test] / shareByLength[lengths[test]])
                    .toArray();
            Family family = Family.ofAllRules(4);
            IntStream.range(0, p.length).forEach(test -> family.add(lengths[test], Math.log(p[test])));
            for (int test = 0; test < p.length; test++) {
                double holm = 0;
                double fdr = 1;
                for (double other : q) {
                    double spent = IntStream.range(0, q.length)
                            .filter(k -> q[k] < other)
                            .mapToDouble(k -> shareByLength[lengths[k]])
                            .sum();
                    holm = other <= q[test] ? Math.max(holm, other * (1 - spent)) : holm;
                    fdr = other >= q[test]
                            ? Math.min(
                                    fdr,
                                    other
                                            / (double) Arrays.stream(q)
                                                    .filter(k -> k <= other)
                                                    .count())
                            : fdr;
                }
                assertThat(family.holm().correct(lengths[test], Math.log(p[test])))
                        .isCloseTo(Math.min(1, holm), withinPercentage(1e-7));
                assertThat(family.falseDiscoveryRate().correct(lengths[test], Math.log(p[test])))
                        .isCloseTo(fdr, withinPercentage(1e-7));
            }
        }
    }

    /** Thirty independent items, and perhaps two rules among five more. */
    private static Table noise(int seed, boolean planted) {
        Random random = new Random(seed);
        List<String> labels = Stream.concat(
                        Stream.of("a", "b", "x", "y", "z"),
                        IntStream.range(0, 30).mapToObj(item -> "n" + item))
                .toList();
        TableBuilder baskets = new TableBuilder(Schema.of(Field.items("items", labels)));
        for (int row = 0; row < 2000; row++) {
            BitSet held = new BitSet();
            IntStream.range(0, labels.size())
                    .filter(item -> random.nextDouble() < (item < 5 ? 0.25 : 1.5 / item))
                    .forEach(held::set);
            held.set(1, held.get(1) || (planted && held.get(0) && random.nextDouble() < 0.4));
            held.set(4, held.get(4) || (planted && held.get(2) && held.get(3) && random.nextDouble() < 0.8));
            baskets.items(held.stream().toArray(), held.cardinality()).endRow();
        }
        return baskets.build();
    }

    @ParameterizedTest
    @ValueSource(strings = {"holm", "fdr", "holdout"})
    void chanceRulesGoAndPlantedOnesStay(String correction) {
        String[] settings = {"min-count=12", "min-confidence=0.3", "correction=" + correction, "keep=significant"};
        int withFindings = 0;
        for (int seed = 0; seed < 20; seed++) {
            withFindings +=
                    byRule(mine(noise(seed, false), null, settings), "count").isEmpty() ? 0 : 1;
            assertThat(byRule(mine(noise(seed, true), null, settings), "count")).containsKeys("a=>b", "x,y=>z");
        }
        assertThat(withFindings).isLessThanOrEqualTo(1);
        assertThat(byRule(mine(noise(0, false), null, settings[0], settings[1]), "fisher_p")
                        .values())
                .as("rules that an uncorrected test would keep")
                .filteredOn(p -> (Double) p <= 0.05)
                .hasSizeGreaterThan(50);
    }

    @Test
    void wholeWeightsAreRepeatsAndOthersAddNoEvidence() {
        List<String> repeated = Stream.of(
                        Collections.nCopies(30, "a b"), Collections.nCopies(10, "a"), Collections.nCopies(40, "c"))
                .flatMap(List::stream)
                .toList();
        Outcome plain = mine(PlainMiner.baskets(repeated), null);
        String header = "t:transaction,i:item,w:weight";
        Outcome weighted = mine(Fixtures.table(header, "p,a,30", "p,b,30", "q,a,10", "r,c,40"), null);
        for (Field column : plain.part("rules").table().schema().fields()) {
            assertThat(byRule(weighted, column.name())).isEqualTo(byRule(plain, column.name()));
        }
        assertThat(weighted.summary()).containsEntry("baskets", 3L).containsEntry("total_weight", 80.0);

        Table rows = PlainMiner.baskets(repeated);
        double[] same = new double[rows.rows()];
        Arrays.fill(same, 12.5);
        Outcome scaled = mine(rows.withWeights(same), null);
        assertThat(byRule(scaled, "count")).containsEntry("a=>b", 375.0);
        assertThat(byRule(scaled, "fisher_p")).isEqualTo(byRule(plain, "fisher_p"));
    }
}
