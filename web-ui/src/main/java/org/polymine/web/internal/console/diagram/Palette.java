package org.polymine.web.internal.console.diagram;

import static org.polymine.web.internal.Words.tr;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.polymine.api.MiningFunction;
import org.polymine.web.internal.console.draft.StepKind;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.step.Stock;

/** What can be added to a diagram: every kind of step, and the home's tables, named models and methods. */
final class Palette {
    private Palette() {}

    record Group(String title, List<Entry> entries) {}

    /**
     * @param id a kind of step and, after a colon, what it is to read or call
     * @param subject another name to find it by
     */
    record Entry(String id, String title, String subject, String help, Glyph glyph, String tone) {}

    static List<Group> of(Stock stock) {
        List<Group> groups = new ArrayList<>(List.of(
                references(tr("Tables"), StepKind.SOURCE, stock.tables()),
                references(tr("Named models"), StepKind.MODEL, stock.models()),
                kinds(tr("Read|steps"), "tone-data"),
                kinds(tr("Shape rows"), "tone-rows"),
                kinds(tr("Learn and score"), "tone-learn"),
                kinds(tr("Deliver"), "tone-output"),
                methods(tr("Predictors"), stock, MiningFunction::predicts),
                methods(tr("Patterns"), stock, MiningFunction::readsItems),
                methods(
                        tr("Clusters and outliers"),
                        stock,
                        EnumSet.of(MiningFunction.CLUSTERING, MiningFunction.DEVIATION)::contains),
                methods(
                        tr("Series and description"),
                        stock,
                        EnumSet.of(MiningFunction.SERIES, MiningFunction.DESCRIPTION)::contains),
                methods(tr("Preparation"), stock, MiningFunction.PREPARATION::equals)));
        groups.removeIf(group -> group.entries().isEmpty());
        return groups;
    }

    static String tone(StepKind kind) {
        return switch (kind) {
            case SOURCE, MODEL -> "tone-data";
            case MINE, EVALUATE, COMPARE, APPLY, RETEST, TAKE, TRACK -> "tone-learn";
            case REGISTER, PUBLISH -> "tone-output";
            default -> "tone-rows";
        };
    }

    private static Group kinds(String title, String tone) {
        return new Group(
                title,
                Stream.of(StepKind.values())
                        .filter(kind -> tone(kind).equals(tone))
                        .map(kind -> new Entry(kind.id(), tr(kind.title), kind.id(), tr(kind.help), kind.glyph, tone))
                        .toList());
    }

    private static Group references(String title, StepKind kind, List<String> names) {
        return new Group(
                title,
                names.stream()
                        .map(name -> new Entry(kind.id() + ":" + name, name, name, name, kind.glyph, tone(kind)))
                        .toList());
    }

    private static Group methods(String title, Stock stock, Predicate<MiningFunction> wanted) {
        return new Group(
                title,
                stock.methods().stream()
                        .filter(method -> wanted.test(method.function()))
                        .map(method -> new Entry(
                                StepKind.MINE.id() + ":" + method.id(),
                                method.title(),
                                method.id(),
                                method.summary(),
                                Glyph.of(method.function()),
                                tone(StepKind.MINE)))
                        .toList());
    }
}
