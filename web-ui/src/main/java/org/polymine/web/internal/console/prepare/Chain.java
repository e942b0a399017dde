package org.polymine.web.internal.console.prepare;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.polymine.web.internal.console.draft.Flow;
import org.polymine.web.internal.console.draft.Outline;
import org.polymine.web.internal.console.draft.StepKind;
import org.polymine.web.internal.console.draft.Wire;
import org.polymine.web.internal.console.draft.Wiring;

/** Adds and removes steps where there are no wires to draw, so that the rows go on flowing through. */
record Chain(Outline outline) {
    /** Puts it first, since it needs nothing. Returns its name. */
    String addTable(String reference) {
        String name = new Wiring(outline).addReference(StepKind.SOURCE, reference);
        place(name, 0);
        return name;
    }

    /** One that shapes rows goes between a step and those that took its rows. Returns its name. */
    String addAfter(String input, StepKind kind) {
        Wiring wiring = new Wiring(outline);
        List<Wire> onward = wiring.wiresFrom(input);
        String name = wiring.add(kind);
        wiring.connect(input, name, null);
        if (kind.gives() == Flow.ROWS && kind != StepKind.APPLY && kind != StepKind.TRACK) {
            onward.stream().filter(this::carriesMainRows).forEach(wire -> wiring.redirect(wire, name));
        }
        place(name, outline.names().indexOf(input) + 1);
        return name;
    }

    /** Not so where a check's rejected rows are published. */
    private boolean carriesMainRows(Wire wire) {
        return !outline.step(wire.to()).containsKey("part");
    }

    boolean canRemove(String name) {
        List<Wire> onward = new Wiring(outline).wiresFrom(name);
        return outline.names().size() > 1
                && (onward.isEmpty()
                        || (standIn(name).isPresent() && onward.stream().allMatch(this::carriesMainRows)));
    }

    void remove(String name) {
        Wiring wiring = new Wiring(outline);
        standIn(name).ifPresent(input -> wiring.wiresFrom(name).forEach(wire -> wiring.redirect(wire, input)));
        wiring.remove(name);
    }

    /** The first input that gives what the step itself does. */
    private Optional<String> standIn(String name) {
        return outline.wiresInto(name).stream()
                .map(Wire::from)
                .filter(input -> outline.gives(input) == outline.gives(name))
                .findFirst();
    }

    private void place(String name, int place) {
        Map<String, Object> steps = outline.section("steps");
        outline.names().stream()
                .skip(place)
                .filter(later -> !later.equals(name))
                .forEach(later -> steps.put(later, requireNonNull(steps.remove(later))));
    }
}
