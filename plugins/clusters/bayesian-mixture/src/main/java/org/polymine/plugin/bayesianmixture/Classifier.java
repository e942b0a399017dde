package org.polymine.plugin.bayesianmixture;

import java.util.ArrayList;
import java.util.List;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Derivation;
import org.polymine.api.Deriver;
import org.polymine.api.Table;
import org.polymine.kernels.space.Shares;
import org.polymine.kernels.space.Space;
import org.polymine.kernels.stored.Packer;
import org.polymine.kernels.stored.Unpacker;

/** Gives rows their probabilities of a mixture's classes, and the cluster of the greatest. */
final class Classifier implements Deriver {
    private static final int FORMAT = 1;

    private final Attributes attributes;
    private final Mixture mixture;
    private final int[] numbers;

    /** Takes the number of each class's cluster. */
    Classifier(Attributes attributes, Mixture mixture, int[] numbers) {
        this.attributes = attributes;
        this.mixture = mixture;
        this.numbers = numbers;
    }

    static Classifier open(Derivation derivation) {
        Unpacker stored = new Unpacker(derivation, FORMAT);
        Attributes attributes = new Attributes(Space.unpack(derivation, stored));
        int[] numbers = stored.wholes();
        List<Kind> kinds = new ArrayList<>();
        while (kinds.size() < numbers.length) {
            kinds.add(Kind.unpack(stored));
        }
        return new Classifier(attributes, new Mixture(kinds), numbers);
    }

    Derivation store(String algorithm) {
        Packer packer = attributes.space.pack().wholes(numbers);
        mixture.components().forEach(kind -> kind.pack(packer));
        return new Derivation(
                algorithm, attributes.space.fields(), Shares.fields("p_", numbers.length), FORMAT, packer.bytes());
    }

    @Override
    public List<Column> derive(Table rows, Context context) {
        Shares shares = new Shares(numbers, rows.rows());
        mixture.classify(new Cases(attributes, rows, context), context, shares::set);
        return shares.columns();
    }
}
