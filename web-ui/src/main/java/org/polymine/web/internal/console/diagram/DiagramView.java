package org.polymine.web.internal.console.diagram;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.run.Priority;
import org.polymine.service.run.RunRequest;
import org.polymine.service.task.TaskInfo;
import org.polymine.web.internal.console.draft.Draft;
import org.polymine.web.internal.console.draft.DraftView;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.run.RunButton;
import org.polymine.web.internal.console.step.IconButton;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Notice;

/** Edits and runs a task as a diagram. */
@Route(value = "diagram/:name?", layout = Frame.class)
public final class DiagramView extends DraftView {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        addClassName("studio-page");
        new Editor(open(optionalParameter("name"), () -> "format: 1\nname: " + freeName("new task") + "\nsteps: {}\n"))
                .start();
    }

    /** The page's parts, for one draft. */
    private final class Editor implements Studio.Actions {
        private final Draft draft;
        private final Notice general = Notice.error();
        private final Studio studio;
        private final NativeButton undo;
        private final NativeButton redo;
        private final NativeButton save = Buttons.button(tr("Save"), button -> save());
        /** Runs are read on another thread. */
        private volatile Optional<String> task;

        Editor(Draft draft) {
            this.draft = draft;
            task = draft.origin().map(Draft.Origin::task);
            studio = new Studio(access, draft, general, this);
            undo = IconButton.of(Glyph.UNDO, tr("Undo"), button -> draft.undo());
            redo = IconButton.of(Glyph.REDO, tr("Redo"), button -> draft.redo());
        }

        void start() {
            RunStatus status = new RunStatus(access);
            frame(
                    Mode.DIAGRAM,
                    replaced -> {
                        showHistory();
                        studio.changed(replaced);
                    },
                    status,
                    undo,
                    redo,
                    Buttons.button(tr("Arrange"), button -> studio.obey(Command.of("arrange", List.of()))),
                    save,
                    Markup.titled(
                            Buttons.primary(Buttons.button(Glyph.RUN, tr("Run|verb"), button -> run(null))),
                            tr("Save, and run all steps")));
            showHistory();
            add(general, studio);
            RecentRuns recent = new RecentRuns(access);
            Live.follow(
                    studio,
                    access,
                    EnumSet.of(Topic.RUNS),
                    () -> task.map(recent::read).orElse(List.of()),
                    runs -> {
                        runs.stream()
                                .limit(1)
                                .forEach(run -> status.show(run.details().run()));
                        studio.show(runs);
                    });
        }

        private void showHistory() {
            undo.setEnabled(draft.canUndo());
            redo.setEnabled(draft.canRedo());
        }

        @Override
        public void save() {
            store(saved -> Toast.done(tr("Saved revision {0} of {1}.", saved.revision(), saved.name())));
        }

        /** Saving comes first even with nothing changed, so that what runs is what is shown. */
        @Override
        public void run(@Nullable String upTo) {
            store(saved -> RunButton.start(
                    access, new RunRequest(saved.name(), Map.of(), Priority.NORMAL, upTo, false), queued -> {}));
        }

        private void store(Consumer<TaskInfo> then) {
            DiagramView.this.save(
                    save,
                    saved -> {
                        task = Optional.of(saved.name());
                        UI.getCurrent()
                                .getPage()
                                .executeJs(
                                        "history.replaceState(history.state, '', $0)",
                                        Addresses.href(Mode.DIAGRAM.address(draft)));
                        then.accept(saved);
                    },
                    reason -> {
                        // The diagram tells a step's mistake better than a refusal does, which speaks of lines and
                        // keys.
                        boolean ofSteps = reason.startsWith("Step '") || reason.startsWith("Line ");
                        Toast.failure(
                                ofSteps && studio.showFirstMistake()
                                        ? tr("Nothing was saved. Put the marked steps right first.")
                                        : tr("Nothing was saved. {0}", reason));
                    });
        }
    }
}
