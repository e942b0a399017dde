package org.polymine.web.internal.console.run;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import java.util.stream.Stream;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunState;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Notice;

/** Says which run a replay or a rehearsal repeats and, once it has ended, whether the results are equal. */
final class ReplayNotice extends Div {
    private static final long serialVersionUID = 1;

    private final transient Access access;
    private final transient Background comparing = new Background(this);

    ReplayNotice(Access access) {
        this.access = access;
        setVisible(false);
    }

    void show(RunInfo run) {
        Long original = run.replayOf();
        if (original == null) {
            return;
        }
        setVisible(true);
        String what = run.purpose() == RunInfo.Purpose.REPLAY
                ? tr("This is a replay of run {0}.", original)
                : tr("This repeats run {0} for a rehearsal.", original);
        Markup.replace(this, Notice.info().say(what + " " + tr("It publishes nothing.")));
        if (run.state() == RunState.SUCCEEDED) {
            comparing.run(
                    () -> access.comparisons().compare(access.caller(), original, run.id()),
                    comparison -> Markup.replace(
                            this,
                            comparison.equal()
                                    ? Notice.success()
                                            .say(what + " " + tr("The results are equal, and nothing was published."))
                                    : Notice.warning()
                                            .say(Stream.concat(
                                                            Stream.of(
                                                                    what + " "
                                                                            + tr(
                                                                                    "The results differ, and nothing was published.")),
                                                            comparison.changes().stream())
                                                    .toList())),
                    reason -> Markup.replace(this, Notice.error().say(reason)));
        }
    }
}
