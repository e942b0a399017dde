package org.polymine.web.internal.console.diagram;

import static java.util.Objects.requireNonNull;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.server.VaadinSession;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.task.Mistakes;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.draft.Draft;
import org.polymine.web.internal.console.draft.Outline;
import org.polymine.web.internal.console.draft.Wiring;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.step.Stock;
import org.polymine.web.internal.console.widget.Notice;

/** A draft's diagram, the form beside it and the output below it, kept in step with each other and with the home. */
final class Studio extends Div {
    private static final long serialVersionUID = 1;

    private final transient Access access;
    private final transient Draft draft;
    private final transient Actions actions;
    private final Canvas canvas = new Canvas(this::obey);
    private final SidePanel panel;
    private final OutputPanel output;
    private final Notice general;
    private final Span reviewing = new Span();
    private final transient Background reviews = new Background(reviewing);
    private transient Stock stock;
    private transient List<String> chosen = List.of();
    private transient Mistakes mistakes = Mistakes.NONE;
    private transient List<RecentRuns.Seen> runs = List.of();

    /** What the page does for it. */
    interface Actions {
        void save();

        void run(@Nullable String upTo);
    }

    /** Kept in the session, so that steps can be pasted into another task. */
    private record Clipboard(Outline steps) {}

    Studio(Access access, Draft draft, Notice general, Actions actions) {
        this.access = access;
        this.draft = draft;
        this.general = general;
        this.actions = actions;
        stock = Stock.of(access);
        panel = new SidePanel(access, draft, this::obey, this::rename);
        output = new OutputPanel(access, draft, () -> obey(Command.of("run_up_to", chosen)));
        reviewing.getElement().setAttribute("hidden", true);
        addClassName("studio");
        add(Markup.div("studio-main", canvas, output), panel, reviewing);
        panel.show(chosen, stock);
        Live.follow(
                this,
                access,
                EnumSet.of(Topic.TABLES, Topic.MODELS, Topic.PLUGINS, Topic.CONNECTIONS),
                () -> Stock.of(access),
                found -> {
                    stock = found;
                    canvas.offer(stock);
                    changed(false);
                });
    }

    void changed(boolean replaced) {
        chosen = chosen.stream().filter(draft.outline()::has).toList();
        canvas.draw(Drawing.of(draft.outline(), stock));
        if (replaced) {
            panel.show(chosen, stock);
        }
        String document = draft.text();
        reviews.run(
                () -> access.tasks().review(access.caller(), document),
                found -> {
                    mistakes = found;
                    mark();
                },
                Toast::failure);
        mark();
    }

    void show(List<RecentRuns.Seen> recent) {
        runs = recent;
        mark();
    }

    private void mark() {
        Outline outline = draft.outline();
        Map<String, String> problems = new HashMap<>(mistakes.steps());
        for (String name : outline.names()) {
            outline.loosePort(name)
                    .ifPresent(port -> problems.put(name, tr("Connect a step to its port \"{0}\".", tr(port.label()))));
        }
        Map<String, RecentRuns.Standing> standings = RecentRuns.standings(runs, outline);
        Optional<String> only = chosen.size() == 1 ? Optional.of(chosen.get(0)) : Optional.empty();
        canvas.mark(problems, standings);
        general.say(outline.names().isEmpty() ? List.of() : mistakes.general());
        panel.say(only.map(problems::get).stream().toList());
        output.show(only, standings);
    }

    void obey(Command command) {
        List<String> steps = command.steps();
        try {
            switch (command.type()) {
                case "choose" -> choose(steps);
                case "open" -> {
                    choose(steps);
                    canvas.choose(steps, false, false);
                    panel.focus();
                }
                case "add" -> add(edits -> edits.add(command));
                case "connect" -> draft.change(outline -> new Edits(outline).connect(command));
                case "delete" -> delete(command);
                case "move" -> draft.adjust(outline -> new Edits(outline).move(requireNonNull(command.places())));
                case "arrange" -> {
                    draft.adjust(outline -> new Layout(outline).makeAutomatic());
                    canvas.choose(chosen, false, true);
                }
                case "copy" -> copy(steps);
                case "cut" -> {
                    copy(steps);
                    delete(command);
                }
                case "paste" ->
                    Optional.ofNullable(VaadinSession.getCurrent().getAttribute(Clipboard.class))
                            .ifPresent(clipboard -> add(edits -> edits.paste(clipboard.steps())));
                case "duplicate" -> add(edits -> edits.paste(edits.copy(steps)));
                case "undo" -> draft.undo();
                case "redo" -> draft.redo();
                case "save" -> actions.save();
                case "run" -> actions.run(null);
                case "run_up_to" -> steps.stream().limit(1).forEach(actions::run);
                default -> throw new IllegalArgumentException(command.type());
            }
        } catch (RefusedException refusal) {
            Toast.failure(String.valueOf(refusal.getMessage()));
        }
    }

    private void choose(List<String> steps) {
        List<String> present = steps.stream().filter(draft.outline()::has).toList();
        if (!present.equals(chosen)) {
            chosen = present;
            panel.show(chosen, stock);
            mark();
        }
    }

    private void add(Function<Edits, List<String>> edit) {
        List<String> added = new ArrayList<>();
        draft.change(outline -> added.addAll(edit.apply(new Edits(outline))));
        choose(added);
        canvas.choose(chosen, true, false);
    }

    private void delete(Command command) {
        draft.change(outline -> new Edits(outline).delete(command));
        canvas.choose(chosen, true, false);
    }

    private void copy(List<String> steps) {
        if (!steps.isEmpty()) {
            VaadinSession.getCurrent()
                    .setAttribute(Clipboard.class, new Clipboard(new Edits(draft.outline()).copy(steps)));
        }
    }

    private void rename(String old, String name) {
        draft.change(outline -> new Wiring(outline).rename(old, name));
        choose(List.of(name));
        canvas.choose(chosen, false, false);
        panel.keepFocus();
    }

    /** Says whether there is one. */
    boolean showFirstMistake() {
        Optional<String> first = draft.outline().names().stream()
                .filter(mistakes.steps()::containsKey)
                .findFirst();
        first.ifPresent(name -> {
            choose(List.of(name));
            canvas.choose(chosen, false, false);
        });
        return first.isPresent();
    }
}
