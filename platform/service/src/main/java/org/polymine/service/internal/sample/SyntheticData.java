package org.polymine.service.internal.sample;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Invents the samples' files, the same each time, with patterns planted for the methods to find. */
final class SyntheticData {
    private static final List<List<String>> MEALS = List.of(
            List.of("pasta", "tomato sauce", "parmesan", "basil"),
            List.of("bread", "butter", "jam", "milk"),
            List.of("coffee", "milk", "biscuits"),
            List.of("rice", "tofu", "soy sauce", "ginger"),
            List.of("tortillas", "beans", "avocado", "limes"),
            List.of("flour", "eggs", "butter", "sugar"));
    private static final List<String> SUNDRIES =
            List.of("apples", "bananas", "water", "soap", "tea", "yoghurt", "onions", "carrots");

    private final Random random = new Random(1);
    private final StringBuilder file = new StringBuilder();

    /** One basket a line: most of the makings of a meal or two, and some sundries. */
    String baskets() {
        for (int basket = 0; basket < 5000; basket++) {
            Set<String> items = new LinkedHashSet<>(List.of(SUNDRIES.get(random.nextInt(SUNDRIES.size()))));
            for (int meal = 0; meal < MEALS.size(); meal++) {
                boolean cooking = chance(0.2 - 0.02 * meal);
                for (int item = 0; item < MEALS.get(meal).size(); item++) {
                    if (chance(cooking ? 0.9 - 0.15 * item : 0.03)) {
                        items.add(MEALS.get(meal).get(item));
                    }
                }
            }
            line(items.toArray());
        }
        return file.toString();
    }

    /** Customers leave when they are new and unbound, or badly served, or paying much. Some fees are missing. */
    String churn() {
        line("customer_id", "contract", "months", "monthly_fee", "support_calls", "paperless", "churned");
        for (int customer = 1; customer <= 3000; customer++) {
            String contract =
                    List.of("monthly", "monthly", "one year", "two years").get(random.nextInt(4));
            int months = 1 + random.nextInt(72);
            int fee = 20 + random.nextInt(90);
            int calls = (int) (-2 * Math.log(1 - random.nextDouble()));
            double risk = contract.equals("monthly")
                    ? (months <= 12 ? 0.85 : calls >= 4 ? 0.8 : fee > 90 ? 0.7 : 0.08)
                    : (contract.equals("one year") && calls >= 5 ? 0.75 : 0.03);
            line(
                    String.format(Locale.ROOT, "SYN-%05d", customer),
                    contract,
                    months,
                    chance(0.04) ? "" : fee,
                    calls,
                    yesOrNo(0.6),
                    yesOrNo(risk));
        }
        return file.toString();
    }

    /** Four kinds of shopper, of unequal numbers. */
    String shoppers() {
        double[][] kinds = {{24, 14, 18, 15}, {44, 5, 120, 30}, {68, 9, 35, 8}, {36, 2, 55, 70}};
        double[] spreads = {4, 1.3, 9, 6};
        line("shopper_id", "age", "visits_a_month", "basket_value", "percent_online");
        for (int shopper = 1; shopper <= 2000; shopper++) {
            double[] kind = kinds[Math.min(random.nextInt(kinds.length + 1), random.nextInt(kinds.length))];
            line(Stream.concat(
                            Stream.of(String.format(Locale.ROOT, "SYN-%05d", shopper)),
                            IntStream.range(0, kind.length)
                                    .mapToObj(axis ->
                                            Math.abs(Math.round(kind[axis] + spreads[axis] * random.nextGaussian()))))
                    .toArray());
        }
        return file.toString();
    }

    private boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    private String yesOrNo(double probability) {
        return chance(probability) ? "yes" : "no";
    }

    private void line(Object... cells) {
        file.append(Arrays.stream(cells).map(Object::toString).collect(joining(",", "", "\n")));
    }
}
