package org.polymine.web.internal.console.widget;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Nav;
import java.util.List;
import java.util.Optional;
import org.polymine.web.internal.console.page.Markup;

/** The list of a wizard's steps, the open one, and the buttons that move between them. */
public final class Stepper extends Div {
    private static final long serialVersionUID = 1;

    private final transient List<WizardStep> steps;
    private final Nav trail = new Nav();
    private final Div panel = Markup.div("card wizard-panel");
    private final Notice problem = Notice.error();
    private transient WizardStep current;

    /** It shows nothing until a step is opened. */
    public Stepper(List<WizardStep> steps, WizardStep first) {
        this.steps = steps;
        this.current = first;
        trail.addClassName("trail");
        trail.setAriaLabel(tr("Steps"));
        panel.getElement().addEventListener("change", event -> problem.clear());
        addClassName("wizard");
        add(trail, panel);
    }

    public void redraw() {
        open(current);
    }

    public void complain(String sentence) {
        problem.say(sentence);
    }

    /** For when a choice changes which steps apply. */
    public void reroute() {
        problem.clear();
        showTrail();
    }

    private List<WizardStep> route() {
        return steps.stream().filter(WizardStep::applies).toList();
    }

    public void open(WizardStep step) {
        current = step;
        problem.clear();
        Div buttons = Markup.div("actions");
        Div footer = Markup.div("card-foot spread");
        if (!step.equals(steps.get(0))) {
            footer.add(Buttons.button(tr("Back"), button -> moveBy(-1)));
        }
        if (step.equals(steps.get(steps.size() - 1))) {
            buttons.add(step.buttons());
        } else {
            buttons.add(Buttons.primary(Buttons.button(tr("Next"), button -> moveBy(1))));
        }
        footer.add(buttons);
        Markup.replace(panel, new H2(step.question()), step.form(), problem, footer);
        showTrail();
    }

    private void moveBy(int distance) {
        List<WizardStep> route = route();
        moveTo(route.get(route.indexOf(current) + distance));
    }

    /** Going forwards stops at the first step that is not settled. */
    private void moveTo(WizardStep target) {
        for (WizardStep step : route()) {
            if (step.equals(target)) {
                break;
            }
            Optional<String> unsettled = step.problem();
            if (unsettled.isPresent()) {
                if (!step.equals(current)) {
                    open(step);
                }
                problem.say(unsettled.get());
                return;
            }
        }
        open(target);
    }

    private void showTrail() {
        trail.removeAll();
        for (WizardStep step : route()) {
            NativeButton button = new NativeButton(step.title(), event -> moveTo(step));
            button.getElement().setAttribute("aria-current", step.equals(current) ? "step" : "false");
            trail.add(button);
        }
    }
}
