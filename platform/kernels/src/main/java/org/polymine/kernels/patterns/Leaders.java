package org.polymine.kernels.patterns;

import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.polymine.kernels.patterns.Finding.Figures;

/** The best findings so far. A finding that comes again is kept once. */
final class Leaders {
    private final int places;
    private final Ranking ranking;
    private final NavigableSet<Finding> findings;

    /** What a newcomer must at least equal. */
    private @Nullable Figures bar;

    Leaders(int places, Ranking ranking) {
        this.places = places;
        this.ranking = ranking;
        findings = new TreeSet<>(ranking);
    }

    /** An empty list, for findings that might join this one. */
    Leaders challengers() {
        Leaders challengers = new Leaders(places, ranking);
        challengers.bar = bar;
        return challengers;
    }

    Ranking ranking() {
        return ranking;
    }

    boolean mayTake(Figures figures) {
        return bar == null || ranking.compareFigures(figures, bar) <= 0;
    }

    void add(Finding finding) {
        if (mayTake(finding.figures()) && findings.add(finding) && findings.size() >= places) {
            if (findings.size() > places) {
                findings.pollLast();
            }
            bar = findings.last().figures();
        }
    }

    synchronized void addAll(Leaders others) {
        others.findings.forEach(this::add);
    }

    /** Figures that enough findings are known to reach, once there are enough. */
    Optional<Figures> bar() {
        return Optional.ofNullable(bar);
    }

    /** The best first. */
    List<Finding> list() {
        return List.copyOf(findings);
    }
}
