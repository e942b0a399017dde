package org.polymine.plugin.fuzzycmeans;

import java.util.List;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Derivation;
import org.polymine.api.Deriver;
import org.polymine.api.Table;
import org.polymine.kernels.space.Shares;
import org.polymine.kernels.space.Space;
import org.polymine.kernels.space.Stretches;
import org.polymine.kernels.stored.Unpacker;

/** Gives rows their memberships, and the cluster of the greatest. */
final class Memberships implements Deriver {
    static final String PREFIX = "membership_";

    private static final int FORMAT = 1;

    private final Space space;
    private final Prototypes prototypes;
    private final int[] numbers;

    /** Takes the number of each centre's cluster. */
    Memberships(Space space, Prototypes prototypes, int[] numbers) {
        this.space = space;
        this.prototypes = prototypes;
        this.numbers = numbers;
    }

    static Memberships open(Derivation derivation) {
        Unpacker stored = new Unpacker(derivation, FORMAT);
        return new Memberships(
                Space.unpack(derivation, stored), new Prototypes(stored.rows(), stored.number()), stored.wholes());
    }

    Derivation store(String algorithm) {
        byte[] bytes = space.pack()
                .rows(prototypes.centres)
                .number(prototypes.fuzziness)
                .wholes(numbers)
                .bytes();
        return new Derivation(algorithm, space.fields(), Shares.fields(PREFIX, numbers.length), FORMAT, bytes);
    }

    @Override
    public List<Column> derive(Table rows, Context context) {
        List<Column> columns = space.columns(rows);
        Shares shares = new Shares(numbers, rows.rows());
        Stretches.forEach(
                context, rows.rows(), row -> shares.set(row, prototypes.memberships(space.place(columns, row))));
        return shares.columns();
    }
}
