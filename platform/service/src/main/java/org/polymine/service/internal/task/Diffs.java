package org.polymine.service.internal.task;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Patch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.engine.table.Cells;
import org.polymine.service.task.DocumentDiff;

/** Compares and merges documents by their lines, whatever ends them. */
final class Diffs {
    private static final int CONTEXT = 3;
    /** Comparing takes time by the square of the lines that differ. */
    private static final int MAX_LINES = 20_000;

    private Diffs() {}

    static DocumentDiff between(String before, String after) {
        List<String> old = before.lines().toList();
        return new DocumentDiff(UnifiedDiffUtils.generateUnifiedDiff("", "", old, patch(old, after), CONTEXT).stream()
                .skip(2) // The names of the files.
                .toList());
    }

    /** Empty where both sides changed the same lines. Where both add lines at one place, theirs come first. */
    static Optional<String> merge(String base, String theirs, String mine) {
        List<String> old = base.lines().toList();
        List<AbstractDelta<String>> changes = Stream.of(theirs, mine)
                .flatMap(side -> patch(old, side).getDeltas().stream())
                .sorted(Comparator.comparingInt((AbstractDelta<String> change) ->
                                change.getSource().getPosition())
                        .thenComparingInt(change -> change.getSource().size()))
                .toList();
        List<String> merged = new ArrayList<>();
        int reached = 0;
        for (int place = 0; place < changes.size(); place++) {
            AbstractDelta<String> change = changes.get(place);
            if (place > 0 && same(change, changes.get(place - 1))) {
                continue;
            } else if (change.getSource().getPosition() < reached) {
                return Optional.empty();
            }
            merged.addAll(old.subList(reached, change.getSource().getPosition()));
            merged.addAll(change.getTarget().getLines());
            reached = change.getSource().getPosition() + change.getSource().size();
        }
        merged.addAll(old.subList(reached, old.size()));
        String lineBreak = mine.contains("\r\n") ? "\r\n" : "\n";
        return Optional.of(String.join(lineBreak, merged) + lineBreak);
    }

    private static boolean same(AbstractDelta<String> one, AbstractDelta<String> other) {
        return one.getSource().equals(other.getSource())
                && one.getTarget().getLines().equals(other.getTarget().getLines());
    }

    private static Patch<String> patch(List<String> old, String after) {
        List<String> lines = after.lines().toList();
        if (Math.max(old.size(), lines.size()) > MAX_LINES) {
            throw new RefusedException(
                    "Documents of more than " + Cells.count(MAX_LINES, "line") + " cannot be compared. Export them.");
        }
        return DiffUtils.diff(old, lines);
    }
}
