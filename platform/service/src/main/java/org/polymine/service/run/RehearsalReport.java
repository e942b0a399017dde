package org.polymine.service.run;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A rehearsal as it stands.
 *
 * @param leftOut how many further tasks were past its limit
 */
public record RehearsalReport(RehearsalInfo info, List<Trial> trials, int leftOut) {
    /**
     * One task's real run, repeated on the rehearsed version.
     *
     * @param run null where the task has none to repeat, and so only its settings were checked
     * @param fromVersion the version that the real run used
     * @param rehearsalRun null where the task could not be planned on the rehearsed version
     * @param changes sentences: what would change, or why it would fail
     * @param notes sentences that qualify the verdict
     * @param secondsBefore spent in plugins as recorded, timed again just before the rehearsal's run
     * @param secondsAfter spent in plugins with the rehearsed version
     */
    public record Trial(
            String project,
            String task,
            @Nullable Long run,
            @Nullable String fromVersion,
            @Nullable Long rehearsalRun,
            Verdict verdict,
            List<String> changes,
            List<String> notes,
            @Nullable Double secondsBefore,
            @Nullable Double secondsAfter) {}

    public enum Verdict {
        WAITING,
        SAME,
        CHANGES,
        FAILS,
        UNTRIED,
        CANCELLED;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public long count(Verdict verdict) {
        return trials.stream().filter(trial -> trial.verdict() == verdict).count();
    }
}
