package org.polymine.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Generated sales of 20 columns: keys, a date, a time, categories, a unique code, and numbers with some gaps. */
final class SalesFile {
    static final int PRODUCTS = 5_000;
    static final int STORES = 200;

    /** As DuckDB's {@code read_csv} takes them. */
    static final String TYPES =
            "{sale_id: BIGINT, sold_on: DATE, paid_at: TIMESTAMP, product_id: BIGINT, store_id: BIGINT, buyer: BIGINT, channel: VARCHAR,"
                    + " payment: VARCHAR, clerk: VARCHAR, returned: VARCHAR, reference: VARCHAR, quantity: BIGINT, points: BIGINT, age: BIGINT, amount: DOUBLE,"
                    + " cost: DOUBLE, discount: DOUBLE, weight: DOUBLE, score: DOUBLE, distance: DOUBLE}";

    private static final List<String> CHANNELS = List.of("till", "web", "phone", "\"app, mobile\"");
    private static final List<String> PAYMENTS = List.of("cash", "card", "voucher", "invoice", "transfer");
    private static final int DAYS = 1_096;

    private SalesFile() {}

    static Path write(Path file, int rows) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(TYPES.replaceAll("[{} ]|: [A-Z]+", "") + "\n");
            for (int row = 1; row <= rows; row++) {
                LocalDate day = LocalDate.of(2023, 1, 1).plusDays(random.nextInt(DAYS));
                out.write(row + "," + day + "," + day + " " + (10 + random.nextInt(12)) + ":"
                        + (10 + random.nextInt(50)) + ":" + (10 + random.nextInt(50))
                        + "," + random.nextInt(PRODUCTS + 20) + "," + random.nextInt(STORES) + ","
                        + random.nextInt(500_000)
                        + "," + CHANNELS.get(random.nextInt(CHANNELS.size())) + ","
                        + PAYMENTS.get(random.nextInt(PAYMENTS.size()))
                        + ",clerk " + random.nextInt(900) + "," + (random.nextInt(20) == 0 ? "yes" : "no") + ",R"
                        + Long.toHexString(random.nextLong())
                        + "," + (1 + random.nextInt(9)) + "," + random.nextInt(5_000) + ","
                        + (random.nextInt(10) == 0 ? "" : 18 + random.nextInt(70))
                        + "," + decimal(random, 50_000, 2) + "," + decimal(random, 30_000, 2) + ","
                        + (random.nextInt(3) == 0 ? "" : decimal(random, 50, 2))
                        + "," + decimal(random, 90_000, 4) + "," + decimal(random, 1_000_000, 6) + ","
                        + decimal(random, 20_000, 1) + "\n");
            }
        }
        return file;
    }

    private static String decimal(SplittableRandom random, int bound, int places) {
        return BigDecimal.valueOf(random.nextInt(bound), places).toPlainString();
    }

    static String products() {
        return IntStream.range(0, PRODUCTS)
                .mapToObj(id -> id + ",department " + id % 10 + ",category " + id % 100 + "\n")
                .collect(joining("", "product_id,department,category\n", ""));
    }

    static String stores() {
        return IntStream.range(0, STORES)
                .mapToObj(id -> id + ",region " + id % 5 + ",city " + id % 50 + "\n")
                .collect(joining("", "store_id,region,city\n", ""));
    }
}
