package org.polymine.kernels.features;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Field;
import org.polymine.api.Ints;
import org.polymine.api.RefusedException;
import org.polymine.kernels.statistics.Moments;
import org.polymine.kernels.words.Phrases;

/**
 * Chooses the terms that stand for the inputs. Numbers are standardised unless they are sparse, and categories become indicators. A gap counts
 * as the column's mean, or as each label in proportion; but where gaps are common they are a value of their own.
 */
public final class Terms {
    /** Fewer gaps than this say too little to earn a term. */
    private static final int COMMON_GAPS = 10;

    private static final int MAX_LABELS = 250;
    private static final int MAX_TERMS = 20_000;

    /** Which labels get a term. */
    public enum Coding {
        ALL_LABELS,
        /** All but the commonest, against which the others are measured. */
        CONTRASTS
    }

    private final Training data;
    private final List<Term> terms = new ArrayList<>(List.of(new Term.Intercept()));
    private final Map<Integer, String> references = new HashMap<>();
    private final List<String> pooled = new ArrayList<>();
    private final List<Term.Label> unseen = new ArrayList<>();

    /** Numbers get powers from 1 to {@code degree}. */
    public Terms(Training data, Coding coding, int degree, Context context) {
        this.data = data;
        for (int input = 0; input < data.inputs().size(); input++) {
            context.checkCancelled();
            Column column = data.column(input);
            int[] gaps = IntStream.range(0, column.isSparse() ? 0 : data.rows())
                    .filter(column::isMissing)
                    .toArray();
            boolean gapsAreAValue = gaps.length < data.rows()
                    && Arrays.stream(gaps)
                                    .mapToDouble(row -> data.weights()[row])
                                    .sum()
                            >= COMMON_GAPS;
            if (data.varies(input)) {
                if (column instanceof Column.Nominal) {
                    addLabels(input, coding, gapsAreAValue);
                } else {
                    addPowers(input, degree);
                }
            }
            if (gapsAreAValue) {
                terms.add(new Term.Gap(input));
            }
            if (terms.size() > MAX_TERMS) {
                throw new RefusedException("The inputs make more than 20,000 terms, one for each number and category."
                        + " Group rare categories, or give some columns the role ignore.");
            }
        }
    }

    private void addPowers(int input, int degree) {
        // Standardising would fill in the zeros, and make the rarest words the loudest.
        Moments moments = data.column(input).isSparse() ? new Moments(0, 1, 0) : data.moments(input);
        for (int exponent = 1; exponent <= degree; exponent++) {
            terms.add(new Term.Power(input, moments.mean(), moments.deviation(), exponent));
        }
    }

    private void addLabels(int input, Coding coding, boolean gapsAreAValue) {
        Field field = data.inputs().get(input);
        double[] weights = data.labelWeights(input);
        double total = Arrays.stream(weights).sum();
        List<Integer> labels = IntStream.range(0, weights.length)
                .filter(label -> weights[label] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(label -> -weights[label]))
                .toList();
        if (labels.size() > MAX_LABELS) {
            pooled.add(field.name());
            references.put(input, "the rarest labels");
            labels = labels.subList(0, MAX_LABELS);
        } else {
            IntStream.range(0, weights.length)
                    .filter(label -> weights[label] == 0)
                    .forEach(label -> unseen.add(new Term.Label(input, label, 0)));
            if (coding == Coding.CONTRASTS) {
                references.put(input, field.labels().get(labels.get(0)));
                labels = labels.subList(1, labels.size());
            }
        }
        labels.stream()
                .sorted()
                .forEach(label -> terms.add(new Term.Label(input, label, gapsAreAValue ? 0 : weights[label] / total)));
    }

    public Training data() {
        return data;
    }

    /** Including the intercept, which is term 0. An input's terms stand together. */
    public int size() {
        return terms.size();
    }

    public Term get(int index) {
        return terms.get(index);
    }

    /** For each input that has terms, their positions. */
    public List<Ints> byInput() {
        return IntStream.range(1, size())
                .boxed()
                .collect(Collectors.groupingBy(index -> get(index).input(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(group -> Ints.of(group.stream().mapToInt(Integer::intValue).toArray()))
                .toList();
    }

    /** The name of the input that a term other than the intercept reads. */
    public String column(int index) {
        return data.inputs().get(get(index).input()).name();
    }

    public String name(int index) {
        Term term = get(index);
        if (term instanceof Term.Power power) {
            return column(index) + (power.exponent() > 1 ? "^" + power.exponent() : "");
        } else if (term instanceof Term.Label label) {
            return column(index) + " = "
                    + data.inputs().get(label.input()).labels().get(label.label());
        }
        return term instanceof Term.Gap ? column(index) + " is missing" : "(intercept)";
    }

    /** The label against which a category's term is measured. */
    public @Nullable String against(int index) {
        return references.get(get(index).input());
    }

    /** Labels that are declared, but that no training row has. */
    List<Term.Label> unseen() {
        return unseen;
    }

    public List<String> warnings() {
        Set<Integer> read = terms.stream().map(Term::input).collect(Collectors.toSet());
        List<String> warnings = new ArrayList<>(data.idleWarning(input -> !read.contains(input)));
        if (!pooled.isEmpty()) {
            warnings.add(
                    "In " + Phrases.some(pooled) + ", all but the " + MAX_LABELS + " commonest labels count as one.");
        }
        return warnings;
    }
}
