package org.polymine.engine.export.formula;

import static java.util.Objects.requireNonNull;
import static org.polymine.engine.export.formula.Formula.Constant.ZERO;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RuleSet;
import org.polymine.api.Transform;
import org.polymine.engine.score.Pipeline;

/** The columns that a model reads, by name: quantities as numbers, and categories as texts that training saw or else missing. */
public final class Columns {
    private final Map<String, Formula.Ref> byName;

    private final Map<Formula.Ref, Formula.Ref> unguarded = new HashMap<>();

    public Columns(Map<String, Formula.Ref> byName) {
        this.byName = new HashMap<>(byName);
    }

    public Formula.Ref get(Field field) {
        return requireNonNull(byName.get(field.name()));
    }

    /** Makes unseen categories missing, for a reader that would hand them on to formulas as they are. */
    public Columns guarded(List<Field> inputs, Sheet sheet) {
        for (Field input : inputs) {
            if (!input.labels().isEmpty()) {
                Formula.Ref given = get(input);
                Formula.Ref seen = sheet.label(
                        input.name() + "_seen",
                        Formula.ifKnown(
                                given,
                                new Formula.Cases(
                                        List.of(new Formula.Case(new Formula.Among(given, input.labels()), given)),
                                        null)),
                        input.labels());
                unguarded.put(seen, given);
                byName.put(input.name(), seen);
            }
        }
        return this;
    }

    /** As {@link #get}, but the input itself where that was only {@linkplain #guarded guarded}. */
    public Formula.Ref plain(Field field) {
        return unguarded.getOrDefault(get(field), get(field));
    }

    /** Makes a pipeline's changes, as cells of the sheet. */
    public Columns prepared(Pipeline model, Sheet sheet) {
        for (Transform.Change change : model.changes()) {
            if (change instanceof Transform.Combine combine) {
                byName.put(combine.field().name(), sheet.number(combine.field().name(), combined(combine)));
            } else if (change instanceof Transform.Indicate indicate) {
                indicate(indicate, sheet);
            } else if (!(change instanceof Transform.Ignore || change instanceof Transform.Reweigh)) {
                byName.put(change.field().name(), changed(change, get(change.field()), sheet));
            }
        }
        return this;
    }

    private static Formula.Ref changed(Transform.Change change, Formula.Ref value, Sheet sheet) {
        Field field = change.field();
        if (change instanceof Transform.FillNumber fill) {
            boolean isTime = field.type() == FieldType.DATE || field.type() == FieldType.TIMESTAMP;
            return sheet.number(
                    field.name() + "_filled",
                    Formula.ifMissing(
                            value, Formula.number(isTime ? (double) Math.round(fill.value()) : fill.value()), value));
        } else if (change instanceof Transform.FillLabel fill) {
            return sheet.label(
                    field.name() + "_filled",
                    Formula.ifMissing(value, new Formula.Label(fill.label()), value),
                    Stream.concat(field.labels().stream(), Stream.of(fill.label()))
                            .distinct()
                            .toList());
        } else if (change instanceof Transform.Rescale rescale) {
            return sheet.number(field.name() + "_scaled", Formula.scaled(value, rescale.centre(), rescale.scale()));
        } else if (change instanceof Transform.Clip clip) {
            return sheet.number(field.name() + "_clipped", Formula.ifKnown(value, clipped(value, clip)));
        } else if (change instanceof Transform.Bin bin) {
            return sheet.label(
                    field.name() + "_binned", new Formula.Bins(value, bin.cuts(), bin.labels()), bin.labels());
        }
        List<String> groups = ((Transform.Relabel) change).labels();
        Map<String, String> lookup = new LinkedHashMap<>();
        field.labels().forEach(label -> lookup.put(label, groups.get(lookup.size())));
        return sheet.label(
                field.name() + "_grouped",
                new Formula.Lookup(value, lookup),
                groups.stream().distinct().toList());
    }

    private static Formula clipped(Formula.Ref value, Transform.Clip clip) {
        Formula low = Formula.number(clip.low());
        Formula high = Formula.number(clip.high());
        return Formula.when(
                new Formula.Compare(value, RuleSet.Operator.LESS, low),
                low,
                Formula.when(new Formula.Compare(value, RuleSet.Operator.MORE, high), high, value));
    }

    private void indicate(Transform.Indicate indicate, Sheet sheet) {
        Formula.Ref value = get(indicate.field());
        for (int index = 0; index < indicate.names().size(); index++) {
            String label = indicate.field().labels().get(indicate.labels().get(index));
            String name = indicate.names().get(index);
            byName.put(
                    name,
                    sheet.number(name, Formula.ifKnown(value, Formula.flag(new Formula.Among(value, List.of(label))))));
        }
    }

    private Formula combined(Transform.Combine combine) {
        return Formula.sum(IntStream.range(0, combine.sources().size())
                .mapToObj(index -> {
                    Formula.Ref value = get(combine.sources().get(index));
                    return Formula.ifMissing(
                            value,
                            ZERO,
                            Formula.times(
                                    combine.weights().get(index),
                                    Formula.scaled(value, combine.centres().get(index), 1)));
                })
                .toList());
    }
}
