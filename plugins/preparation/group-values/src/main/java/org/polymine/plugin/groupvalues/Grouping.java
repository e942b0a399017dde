package org.polymine.plugin.groupvalues;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.Transform;
import org.polymine.kernels.bins.Weights;
import org.polymine.kernels.words.TypedText;
import org.polymine.kernels.words.Vocabulary;

/** What the labels of one column become. */
final class Grouping {
    /** Sums of fractional weights that are equal on paper differ in their last bits. */
    private static final double TIE = 1e-12;

    private final Field field;
    private final double[] labelWeights;
    private final Map<String, String> groupOf = new LinkedHashMap<>();

    /** One label of the prepared column, and those of the training rows that it stands for. */
    record Group(Field field, String name, List<String> members, double weight) {}

    Grouping(Field field, Column.Nominal column, double[] weights) {
        this.field = field;
        this.labelWeights = Weights.byCode(column.toArray(), field.labels().size(), weights);
        field.labels().forEach(label -> groupOf.put(label, label));
    }

    Field field() {
        return field;
    }

    /** Returns the labels that have no group, and so stay as they are. */
    List<String> climb(Hierarchy hierarchy, int steps) {
        List<String> unknown = new ArrayList<>();
        // However a group is spelled on its lines, it is one label.
        Map<String, String> reached = new HashMap<>();
        for (String label : field.labels()) {
            hierarchy
                    .climb(label, steps)
                    .ifPresentOrElse(
                            group -> groupOf.put(label, reached.computeIfAbsent(TypedText.key(group), key -> group)),
                            () -> unknown.add(label));
        }
        // New rows may hold members that the training rows lack.
        Vocabulary own = new Vocabulary(field.labels());
        for (String value : reached.isEmpty() ? List.<String>of() : hierarchy.values()) {
            String group =
                    reached.get(TypedText.key(hierarchy.climb(value, steps).orElseThrow()));
            if (group != null && own.find(value).isEmpty()) {
                groupOf.put(value, group);
            }
        }
        return unknown;
    }

    double knownWeight() {
        return Arrays.stream(labelWeights).sum();
    }

    /** Merges the groups with less weight than {@code least}, unless only one has rows: a new name would only hide its own. */
    void mergeRare(double least, String other) {
        Set<String> common = new HashSet<>();
        List<Group> groups = groups();
        groups.stream().filter(group -> group.weight() >= least * (1 - TIE)).forEach(group -> common.add(group.name()));
        if (groups.size() - common.size() > 1) {
            groupOf.replaceAll((label, group) -> common.contains(group) ? group : other);
        }
    }

    /** Those that have rows, the weightiest first. */
    List<Group> groups() {
        Map<String, List<Integer>> codes = Weights.commonestFirst(field.labels(), labelWeights).stream()
                .collect(Collectors.groupingBy(
                        code -> requireNonNull(groupOf.get(field.labels().get(code)))));
        return codes.entrySet().stream()
                .map(group -> new Group(
                        field,
                        group.getKey(),
                        group.getValue().stream().map(field.labels()::get).toList(),
                        group.getValue().stream()
                                .mapToDouble(code -> labelWeights[code])
                                .sum()))
                .sorted(Comparator.comparingDouble(Group::weight).reversed().thenComparing(Group::name))
                .toList();
    }

    boolean changesAnything() {
        return groupOf.entrySet().stream().anyMatch(entry -> !entry.getKey().equals(entry.getValue()));
    }

    Transform.Change change() {
        return new Transform.Relabel(
                Field.nominal(field.name(), List.copyOf(groupOf.keySet())), List.copyOf(groupOf.values()));
    }
}
