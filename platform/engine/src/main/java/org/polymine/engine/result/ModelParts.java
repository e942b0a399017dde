package org.polymine.engine.result;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.polymine.api.Ensemble;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Fitted;
import org.polymine.api.Forest;
import org.polymine.api.Network;
import org.polymine.api.Opaque;
import org.polymine.api.RuleSet;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.engine.input.Roles;
import org.polymine.engine.score.ModelSize;
import org.polymine.engine.score.RuleText;
import org.polymine.engine.table.Cells;
import org.polymine.engine.table.TableBuilder;

/** One table for each form of model that has no richer view. */
final class ModelParts {
    private ModelParts() {}

    static Table rules(RuleSet model) {
        TableBuilder table = new TableBuilder(Schema.of(
                text("rule"),
                text("conditions"),
                Field.nominal("prediction", model.target().labels()),
                number("weight"),
                number("coverage"),
                number("accuracy")));
        Stream.concat(model.rules().stream(), Stream.of(model.otherwise()))
                .forEach(rule -> table.text(rule.name())
                        .text(RuleText.conditions(model, rule))
                        .code(RuleText.prediction(rule))
                        .number(rule.covered())
                        .number(rule.covered() / model.weight())
                        .number(rule.correct() / rule.covered())
                        .endRow());
        return table.build();
    }

    static Table trees(Forest forest) {
        TableBuilder table = new TableBuilder(Schema.of(whole("tree"), whole("leaves"), text("first_test")));
        for (Forest.Member tree : forest.trees()) {
            int root = tree.tested().get(0);
            table.whole(table.rows() + 1L)
                    .whole((tree.size() + 1) / 2)
                    .text(root == Forest.LEAF ? null : forest.inputs().get(root).name())
                    .endRow();
        }
        return table.build();
    }

    static Table layers(Network network) {
        TableBuilder table =
                new TableBuilder(Schema.of(whole("layer"), whole("units"), text("activation"), whole("weights")));
        table.whole(0).whole(network.features().size()).text("inputs").whole(0).endRow();
        for (Network.Layer layer : network.layers()) {
            table.whole(table.rows())
                    .whole(layer.units().size())
                    .text(layer.activation().name().toLowerCase(Locale.ROOT))
                    .whole(layer.units().stream()
                            .mapToLong(unit -> unit.weights().size())
                            .sum())
                    .endRow();
        }
        return table.build();
    }

    static Table members(Ensemble ensemble) {
        TableBuilder table =
                new TableBuilder(Schema.of(whole("member"), text("algorithm"), number("weight"), whole("size")));
        for (Fitted member : ensemble.members()) {
            int index = table.rows();
            double weight = ensemble.combination() instanceof Ensemble.Average average
                    ? average.weights().get(index)
                    : ensemble.combination() instanceof Ensemble.Vote vote
                            ? vote.weights().get(index)
                            : Double.NaN;
            table.whole(index + 1L)
                    .text(member.algorithm())
                    .number(weight)
                    .whole(ModelSize.of(member.model()))
                    .endRow();
        }
        return table.build();
    }

    /** All that can be shown of an opaque model. */
    static Table inputs(Opaque model) {
        TableBuilder table = new TableBuilder(Schema.of(text("column"), text("type"), text("role")));
        Stream.concat(model.inputs().stream(), Stream.of(model.target()))
                .forEach(field -> table.text(field.name())
                        .text(field.type().id())
                        .text(field.role().id())
                        .endRow());
        return table.build();
    }

    static Table changes(Transform transform) {
        TableBuilder table = new TableBuilder(Schema.of(text("column"), text("change"), text("value")));
        for (Transform.Change change : transform.changes()) {
            describe(change, table.text(change.field().name())).endRow();
        }
        return table.build();
    }

    private static TableBuilder describe(Transform.Change change, TableBuilder row) {
        Field field = change.field();
        if (change instanceof Transform.FillNumber fill) {
            return row.text("fill").text(Cells.quantity(field.type(), fill.value()));
        } else if (change instanceof Transform.FillLabel fill) {
            return row.text("fill").text(fill.label());
        } else if (change instanceof Transform.Rescale rescale) {
            return row.text("rescale")
                    .text("less " + Cells.quantity(field.type(), rescale.centre()) + ", divided by "
                            + Cells.number(rescale.scale()));
        } else if (change instanceof Transform.Clip clip) {
            return row.text("clip")
                    .text(Cells.quantity(field.type(), clip.low()) + " to "
                            + Cells.quantity(field.type(), clip.high()));
        } else if (change instanceof Transform.Bin bin) {
            return row.text("bin").text(String.join(" | ", bin.labels()));
        } else if (change instanceof Transform.Relabel relabel) {
            return row.text("relabel")
                    .text(IntStream.range(0, field.labels().size())
                            .filter(label -> !field.labels()
                                    .get(label)
                                    .equals(relabel.labels().get(label)))
                            .mapToObj(label -> field.labels().get(label) + " -> "
                                    + relabel.labels().get(label))
                            .collect(joining(" | ")));
        } else if (change instanceof Transform.Indicate indicate) {
            return row.text("indicators").text(String.join(" | ", indicate.names()));
        } else if (change instanceof Transform.Combine combine) {
            return row.text("combine").text(Roles.names(combine.sources()));
        } else if (change instanceof Transform.Derive derive) {
            return row.text("derive").text(Roles.names(derive.derivation().outputs()));
        } else if (change instanceof Transform.Reweigh reweigh) {
            return row.text("correct probabilities")
                    .text(IntStream.range(0, field.labels().size())
                            .mapToObj(label -> field.labels().get(label) + " x "
                                    + Cells.brief(reweigh.factors().get(label)))
                            .collect(joining(" | ")));
        }
        return row.text("ignore").text(null);
    }

    private static Field text(String name) {
        return Field.of(name, FieldType.TEXT);
    }

    private static Field number(String name) {
        return Field.of(name, FieldType.NUMERIC);
    }

    private static Field whole(String name) {
        return Field.of(name, FieldType.WHOLE);
    }
}
