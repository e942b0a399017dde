package org.polymine.acceptance.crash;

import java.util.List;
import java.util.Random;

/** Rows that follow from a batch's number, so that any table can be checked cell by cell. */
final class Rows {
    static final String HEADER = "id,colour,amount,kind\n";
    private static final List<String> COLOURS = List.of("red", "green", "blue");

    private Rows() {}

    /** The colour decides the kind. */
    static String of(int batch) {
        Random random = new Random(batch);
        StringBuilder rows = new StringBuilder();
        for (int row = 0; row < 1000; row++) {
            int colour = random.nextInt(COLOURS.size());
            rows.append(batch * 1000L + row + "," + COLOURS.get(colour) + "," + random.nextInt(1000) + ","
                    + (colour == 0 ? "warm" : "cool") + "\n");
        }
        return rows.toString();
    }
}
