package org.polymine.service.internal.rule;

import static java.util.Objects.requireNonNull;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Column;
import org.polymine.api.Field;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.service.rule.Rule;
import org.polymine.service.rule.RuleKind;
import org.polymine.warehouse.store.Filter;

/** The known rules in the codes of one part, whose sides are stored in the order of those codes. */
final class KnownColumn {
    static final Field FIELD = Field.nominal(RuleKind.KNOWN.column(), List.of("no", RuleKind.KNOWN.label()));

    private final Set<List<IntBuffer>> coded = new HashSet<>();
    private final List<List<List<String>>> spelled = new ArrayList<>();

    KnownColumn(Schema schema, Collection<Rule> known) {
        if (known.isEmpty()) {
            return;
        }
        List<String> labels = schema.field("antecedent").labels();
        Map<String, Integer> codes = new HashMap<>();
        IntStream.range(0, labels.size()).forEach(code -> codes.putIfAbsent(labels.get(code), code));
        for (Rule rule : known) {
            if (codes.keySet().containsAll(rule.antecedent()) && codes.keySet().containsAll(rule.consequent())) {
                List<int[]> sides = Stream.of(rule.antecedent(), rule.consequent())
                        .map(side -> side.stream()
                                .mapToInt(item -> requireNonNull(codes.get(item)))
                                .sorted()
                                .toArray())
                        .toList();
                coded.add(sides.stream().map(IntBuffer::wrap).toList());
                spelled.add(sides.stream()
                        .map(side -> IntStream.of(side).mapToObj(labels::get).toList())
                        .toList());
            }
        }
    }

    /** Empty where none can be in the part. */
    Optional<Filter> filter() {
        return spelled.isEmpty() ? Optional.empty() : Optional.of(new Filter.OneOf(Rule.SIDES, spelled));
    }

    /** The rules' columns, and then this one. */
    List<Column> addTo(Table rules) {
        Column.Items left = rules.items("antecedent");
        Column.Items right = rules.items("consequent");
        int[] known = new int[rules.rows()];
        if (!coded.isEmpty()) {
            Arrays.setAll(
                    known,
                    row -> coded.contains(List.of(IntBuffer.wrap(left.get(row)), IntBuffer.wrap(right.get(row))))
                            ? 1
                            : 0);
        }
        List<Column> columns = new ArrayList<>(rules.columns());
        columns.add(new Column.Nominal(known));
        return columns;
    }
}
