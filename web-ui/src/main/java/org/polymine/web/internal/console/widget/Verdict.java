package org.polymine.web.internal.console.widget;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import java.util.List;
import java.util.function.Function;
import org.polymine.web.internal.console.page.Background;

/** Says whether a document is sound, and if not, why. */
public final class Verdict extends Div {
    private static final long serialVersionUID = 1;

    private final transient Function<String, List<String>> problemsOf;
    private final transient Background checks = new Background(this);
    private final Notice problems = Notice.error();
    private final Notice sound = Notice.success();

    public Verdict(Function<String, List<String>> problemsOf) {
        this.problemsOf = problemsOf;
        add(problems, sound);
    }

    public void check(String document) {
        checks.run(() -> problemsOf.apply(document), this::show, this::refuse);
    }

    public void refuse(String reason) {
        checks.abandon();
        show(List.of(reason));
    }

    private void show(List<String> found) {
        problems.say(found);
        sound.say(found.isEmpty() ? List.of(tr("No problems found.")) : List.of());
    }
}
