package org.polymine.plugin.recommend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Algorithm;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.table.TableBuilder;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

class RecommendTest extends ConformanceKit {
    private static final int TOP = 3;

    private static String name(int number) {
        return String.format(Locale.ROOT, "%03d", number);
    }

    private static Table table(double[][] ratings, boolean rated) {
        TableBuilder table = new TableBuilder(Schema.of(
                Field.of("who", FieldType.WHOLE).withRole(Role.TRANSACTION),
                Field.nominal(
                                "what",
                                IntStream.range(0, ratings[0].length)
                                        .mapToObj(RecommendTest::name)
                                        .toList())
                        .withRole(Role.ITEM),
                Field.of("stars", FieldType.NUMERIC).withRole(rated ? Role.TARGET : Role.IGNORE)));
        for (int customer = ratings.length - 1; customer >= 0; customer--) {
            table.whole(customer)
                    .code(Column.Nominal.MISSING)
                    .number(Double.NaN)
                    .endRow();
            for (int item = 0; item < ratings[0].length; item++) {
                if (!Double.isNaN(ratings[customer][item])) {
                    table.whole(customer)
                            .code(item)
                            .number(ratings[customer][item])
                            .endRow();
                }
            }
        }
        return table.build();
    }

    private static double[][] matrix(int customers, int items, BiFunction<Integer, Integer, Double> rating) {
        return IntStream.range(0, customers)
                .mapToObj(customer -> IntStream.range(0, items)
                        .mapToDouble(item -> rating.apply(customer, item))
                        .toArray())
                .toArray(double[][]::new);
    }

    private static double figure(Outcome outcome, String name) {
        return outcome.summary().get(name).doubleValue();
    }

    private static List<Map<String, Object>> rows(Outcome outcome, String part) {
        return Trial.rows(outcome.part(part).table());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void agreesWithTheOracle(boolean rated) {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            double density = 0.2 + 0.5 * random.nextDouble();
            double[][] ratings = matrix(
                    14,
                    9,
                    (customer, item) ->
                            random.nextDouble() > density ? Double.NaN : rated ? 5 * random.nextDouble() : 1);
            int neighbours = 1 + random.nextInt(6);
            double novelty = random.nextInt(3) / 4.0;
            int shrinkage = 1 + random.nextInt(3);
            Trial trial = trial().seed(seed)
                    .param("top", TOP)
                    .param("neighbours", neighbours)
                    .param("novelty", novelty)
                    .param("shrinkage", shrinkage);
            Outcome outcome = trial.mine(table(ratings, rated));
            checkLists(outcome, new Oracle(ratings, neighbours, novelty, shrinkage), ratings.length, rated);

            double[][] kept = withoutHeldOut(ratings, seed);
            checkEvaluation(outcome, new Oracle(kept, neighbours, novelty, shrinkage), ratings, kept, rated);
        }
    }

    private static void checkLists(Outcome outcome, Oracle oracle, int customers, boolean rated) {
        Iterator<Map<String, Object>> rows = rows(outcome, "recommendations").iterator();
        for (int customer = 0; customer < customers; customer++) {
            long rank = 0;
            for (int item : oracle.list(customer, TOP, false)) {
                Map<String, Object> row = rows.next();
                double score = oracle.score(customer, item);
                assertThat(List.copyOf(row.values()))
                        .startsWith(
                                String.valueOf(customer),
                                ++rank,
                                name(item),
                                score,
                                score > 0 ? "similar" : "popular",
                                oracle.reasons(customer, item).stream()
                                        .sorted()
                                        .map(RecommendTest::name)
                                        .toList());
                if (rated) {
                    assertThat((Double) row.get("predicted_rating"))
                            .isCloseTo(oracle.predict(customer, item), within(1e-6));
                }
            }
        }
        assertThat(rows).isExhausted();
        assertThat(rows(outcome, "similarities"))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(row)
                        .containsEntry(
                                "similarity",
                                oracle.similarity(Integer.parseInt((String) row.get("item")), Integer.parseInt((String)
                                        row.get("neighbour")))));
    }

    /** Repeats the run's draw, by a method that is given the same input and the same random numbers. */
    private static double[][] withoutHeldOut(double[][] ratings, int seed) {
        double[][] kept = Stream.of(ratings).map(double[]::clone).toArray(double[][]::new);
        Algorithm<Recommend.Params> drawer = new Algorithm<>() {
            @Override
            public Descriptor descriptor() {
                return new Recommend().descriptor();
            }

            @Override
            public Class<Recommend.Params> parameterType() {
                return Recommend.Params.class;
            }

            @Override
            public Result run(Table input, Recommend.Params params, Context context) {
                Assessment.holdOut(Holdings.of(input), params.holdout(), context.random(0)).stream()
                        .forEach(row -> kept[input.nominal("customer").code(row)][
                                        input.nominal("item").code(row)] =
                                Double.NaN);
                return Result.of("input", new Report(input));
            }
        };
        try (Trial trial = new Trial(drawer).seed(seed)) {
            trial.run(table(ratings, false));
        }
        return kept;
    }

    private static void checkEvaluation(
            Outcome outcome, Oracle oracle, double[][] ratings, double[][] kept, boolean rated) {
        for (String column : List.of("value", "baseline")) {
            boolean baseline = column.equals("baseline");
            List<double[]> perCustomer = new ArrayList<>();
            List<Double> errors = new ArrayList<>();
            Set<Integer> listed = new HashSet<>();
            for (int customer = 0; customer < ratings.length; customer++) {
                Set<Integer> wanted = new HashSet<>();
                for (int item = 0; item < ratings[0].length; item++) {
                    if (!Double.isNaN(ratings[customer][item]) && Double.isNaN(kept[customer][item])) {
                        errors.add(ratings[customer][item] - (baseline ? oracle.mean : oracle.predict(customer, item)));
                        if (ratings[customer][item] >= oracle.mean) {
                            wanted.add(item);
                        }
                    }
                }
                if (!wanted.isEmpty()) {
                    List<Integer> list = oracle.list(customer, TOP, baseline);
                    listed.addAll(list);
                    double hits =
                            (double) list.stream().filter(wanted::contains).count();
                    double gain = list.stream()
                            .filter(wanted::contains)
                            .mapToDouble(item -> Math.log(2) / Math.log(list.indexOf(item) + 2))
                            .sum();
                    double ideal = IntStream.range(0, Math.min(TOP, wanted.size()))
                            .mapToDouble(rank -> Math.log(2) / Math.log(rank + 2))
                            .sum();
                    perCustomer.add(new double[] {Math.signum(hits), hits / TOP, hits / wanted.size(), gain / ideal});
                }
            }
            double[] expected = DoubleStream.concat(
                            IntStream.range(0, 4)
                                    .mapToDouble(measure -> perCustomer.stream()
                                            .mapToDouble(own -> own[measure])
                                            .average()
                                            .orElseThrow()),
                            DoubleStream.of(
                                    (double) listed.size() / ratings[0].length,
                                    Math.sqrt(errors.stream()
                                            .mapToDouble(error -> error * error)
                                            .average()
                                            .orElseThrow())))
                    .limit(rated ? 6 : 5)
                    .toArray();
            assertThat(rows(outcome, "evaluation").stream()
                            .mapToDouble(row -> (Double) row.get(column))
                            .toArray())
                    .containsExactly(expected, within(1e-6));
        }
    }

    @Test
    void findsPlantedTastesInRatings() {
        Random random = new Random(1);
        double[][] ratings = matrix(
                300,
                60,
                (customer, item) -> random.nextInt(3) > 0
                        ? Double.NaN
                        : (customer % 4 == item % 4 ? 4.0 : 1.0) + random.nextInt(2));
        Outcome outcome = trial().param("top", TOP).param("min-rating", 4).mine(table(ratings, true));
        assertThat(rows(outcome, "recommendations"))
                .filteredOn(row -> row.get("basis").equals("similar"))
                .hasSizeGreaterThan(850)
                .allMatch(row -> Integer.parseInt((String) row.get("customer")) % 4
                        == Integer.parseInt((String) row.get("item")) % 4);
        assertThat(figure(outcome, "hit_rate")).isGreaterThan(3 * figure(outcome, "baseline_hit_rate"));
        assertThat(figure(outcome, "rmse")).isLessThan(0.6 * figure(outcome, "baseline_rmse"));
        assertThat(outcome.warnings()).noneMatch(warning -> warning.contains("no better"));
    }

    /** Each pair is in one basket alone, so only a leak could find the item that is held out. */
    @Test
    void learnsNothingFromHeldOutItems() {
        Outcome outcome =
                trial().mine(table(matrix(50, 100, (customer, item) -> item / 2 == customer ? 1 : Double.NaN), false));
        assertThat(figure(outcome, "tested_customers")).isEqualTo(50);
        assertThat(figure(outcome, "hit_rate")).isZero();
        assertThat(String.join("\n", outcome.warnings()))
                .contains("no better than the most popular", "For 50 customers", "popular ones fill");
    }

    @Test
    void leavesAHugeCustomerOutOfTheSimilarities() {
        double[][] ratings = matrix(
                3,
                8,
                (customer, item) ->
                        item < 6 - 4 * Math.min(1, customer) || (customer == 2 && item == 7) ? 1 : Double.NaN);
        Outcome outcome = trial().param("max-items", 5).mine(table(ratings, false));
        assertThat(rows(outcome, "similarities"))
                .extracting(row -> row.get("item"))
                .containsOnly("000", "001", "007");
        assertThat(rows(outcome, "recommendations").get(0))
                .containsEntry("customer", "0")
                .containsEntry("item", "007");
        assertThat(outcome.warnings()).anyMatch(warning -> warning.contains("1 customer with more than 5 items"));
        assertThatThrownBy(() -> trial().param("max-results", 20).mine(table(ratings, false)))
                .hasMessageContaining("Lower top");
    }

    @Test
    void beatsPopularityOnGroceries() {
        Outcome outcome = trial().mine(Trial.read(SharedFiles.path("data/baskets/groceries.basket")));
        assertThat(outcome.summary()).containsEntry("customers", 9835L).containsEntry("recommendations", 98_350L);
        assertThat(figure(outcome, "ndcg")).isGreaterThan(figure(outcome, "baseline_ndcg"));
    }
}
