package org.polymine.web.internal.console.task;

import com.vaadin.flow.component.html.Div;
import java.util.List;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.widget.Notice;

/** Says whether a task document can run, and if not, why. */
public final class Verdict extends Div {
    private static final long serialVersionUID = 1;

    private final transient Access access;
    private final transient Background checks = new Background(this);
    private final Notice problems = Notice.error();
    private final Notice sound = Notice.success();

    public Verdict(Access access) {
        this.access = access;
        add(problems, sound);
    }

    public void check(String document) {
        checks.run(() -> access.tasks().check(access.caller(), document), this::show, this::refuse);
    }

    public void refuse(String reason) {
        checks.abandon();
        show(List.of(reason));
    }

    private void show(List<String> found) {
        problems.say(found);
        sound.say(found.isEmpty() ? List.of("No problems found.") : List.of());
    }
}
