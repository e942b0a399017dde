package org.polymine.web.internal.console.diagram;

import static org.polymine.web.internal.Words.tr;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.polymine.web.internal.console.draft.Flow;
import org.polymine.web.internal.console.draft.Outline;
import org.polymine.web.internal.console.draft.Port;
import org.polymine.web.internal.console.draft.StepKind;
import org.polymine.web.internal.console.draft.Wire;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.step.StepForm;
import org.polymine.web.internal.console.step.Stock;

/** A task's steps and wires, as {@code diagram-scene.js} takes them. */
record Drawing(List<Node> steps, List<Wire> wires) {
    record Node(String name, String about, Glyph glyph, String tone, int x, int y, List<Port> ports, Flow gives) {}

    static Drawing of(Outline outline, Stock stock) {
        List<Node> steps = new ArrayList<>();
        new Layout(outline).places().forEach((name, place) -> steps.add(node(outline, stock, name, place)));
        return new Drawing(steps, outline.wires());
    }

    private static Node node(Outline outline, Stock stock, String name, Layout.Point place) {
        Optional<StepKind> kind = outline.kind(name);
        Glyph glyph = kind.filter(StepKind.MINE::equals)
                .flatMap(mine -> stock.method(outline.algorithmOf(name)))
                .map(method -> Glyph.of(method.function()))
                .orElse(kind.map(known -> known.glyph).orElse(Glyph.WARNING));
        return new Node(
                name,
                kind.map(known -> about(outline, name, known)).orElse(""),
                glyph,
                kind.map(Palette::tone).orElse("tone-output"),
                place.x(),
                place.y(),
                StepForm.shownPorts(stock, outline, name).stream()
                        .map(port -> new Port(port.key(), tr(port.label()), port.takes(), port.many(), port.required()))
                        .toList(),
                outline.gives(name));
    }

    private static String about(Outline outline, String name, StepKind kind) {
        String subject = switch (kind) {
            case SOURCE, MODEL -> Objects.toString(outline.step(name).get(kind.id()), "");
            case PUBLISH, REGISTER -> Objects.toString(outline.step(name).get("as"), "");
            case MINE, EVALUATE -> outline.algorithmOf(name);
            default -> "";
        };
        return subject.isEmpty() || subject.equals(name) ? tr(kind.title) : subject;
    }
}
