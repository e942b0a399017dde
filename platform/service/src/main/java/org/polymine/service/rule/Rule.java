package org.polymine.service.rule;

import java.util.List;

/** An association rule's two sides, each a set of items, which are kept in alphabetical order. */
public record Rule(List<String> antecedent, List<String> consequent) {

    public static final List<String> SIDES = List.of("antecedent", "consequent");

    public Rule {
        antecedent = antecedent.stream().distinct().sorted().toList();
        consequent = consequent.stream().distinct().sorted().toList();
    }

    @Override
    public String toString() {
        return String.join(", ", antecedent) + " → " + String.join(", ", consequent);
    }
}
