package org.polymine.web.internal.console.home;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.NativeButton;
import java.util.EnumSet;
import java.util.Set;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.result.ResultId;
import org.polymine.service.run.RunDetails;
import org.polymine.service.run.RunDetails.StepProgress;
import org.polymine.service.run.RunInfo;
import org.polymine.service.sample.Samples.Sample;
import org.polymine.service.task.TaskInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Words;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Cells;
import org.polymine.web.internal.console.widget.Notice;

/** One click installs a sample, runs it and opens its result. */
final class SampleCard extends Div {
    private static final long serialVersionUID = 1;

    /** The service speaks English. These are its texts that the console can translate. */
    private static final Set<String> TRANSLATED = Set.of(
            Words.key("What sells together"),
            Words.key("5,000 synthetic shopping baskets, mined for association rules."),
            Words.key("Who is about to leave"),
            Words.key("3,000 synthetic customers: a decision tree, cross-validated, and its scores."),
            Words.key("Which kinds of shopper there are"),
            Words.key("2,000 synthetic shoppers, grouped into four clusters."));

    private final transient Access access;
    private final Div footer = Markup.div("card-foot");
    private final Notice failure = Notice.error();

    SampleCard(Access access, Sample sample) {
        this.access = access;
        NativeButton start = Buttons.primary(Buttons.changing(Buttons.button(
                Glyph.RUN,
                tr("Run sample"),
                button -> Background.press(button, () -> submit(sample), this::await, failure::say))));
        start.setAriaLabel(tr("Run sample: {0}", words(sample.title())));
        footer.add(start);
        Div emblem = Markup.div("emblem", Glyph.of(sample.function()).create());
        addClassNames("card", "sample");
        add(Markup.div("spread", emblem, Markup.span("badge", tr("Synthetic data"))));
        add(new H3(words(sample.title())), Markup.hint(words(sample.description())), failure, footer);
    }

    private RunInfo submit(Sample sample) {
        TaskInfo task = access.polymine().samples().install(access.caller(), sample.id());
        return access.runs().submit(access.caller(), task.name());
    }

    private void await(RunInfo run) {
        Div progress = new Div();
        failure.clear();
        Markup.replace(footer, progress, Markup.link(Addresses.run(run.id()), tr("Watch run {0}", run.id())));
        Live.follow(
                progress,
                access,
                EnumSet.of(Topic.RUNS),
                () -> access.runs().get(access.caller(), run.id()),
                details -> {
                    Markup.replace(progress, Cells.progress(details.run().progress()));
                    if (details.run().state().hasEnded()) {
                        Addresses.open(destination(details));
                    }
                });
    }

    /** The mined model, or else the run's page, which says what went wrong. */
    private static String destination(RunDetails details) {
        long run = details.run().id();
        return details.steps().stream()
                .filter(step -> step.hasResult() && step.kind().equals("mine"))
                .map(StepProgress::name)
                .findFirst()
                .map(step -> Addresses.result(new ResultId(run, step)))
                .orElse(Addresses.run(run));
    }

    private static String words(String english) {
        return TRANSLATED.contains(english) ? tr(english) : english;
    }
}
