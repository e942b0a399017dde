package org.polymine.web.internal.console.wizard;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Nav;
import java.util.List;
import java.util.Optional;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Notice;

/** The list of steps, the open one, and the buttons that move between them. */
final class Wizard extends Div {
    private static final long serialVersionUID = 1;

    private final transient Choices choices;
    private final transient List<WizardStep> steps;
    private final Nav trail = new Nav();
    private final Div panel = Markup.div("card wizard-panel");
    private final Notice problem = Notice.error();
    private transient WizardStep current;

    Wizard(Choices choices) {
        this.choices = choices;
        steps = List.of(
                new TableStep(choices),
                new MethodStep(choices, () -> {
                    problem.clear();
                    showTrail();
                }),
                new RolesStep(choices),
                new ParametersStep(choices),
                new PreparationStep(choices),
                new EvaluationStep(choices),
                new NameStep(choices));
        current = steps.get(choices.table().isEmpty() ? 0 : 1);
        trail.addClassName("trail");
        trail.setAriaLabel("Steps");
        panel.getElement().addEventListener("change", event -> problem.clear());
        addClassName("wizard");
        add(trail, panel);
    }

    /** Takes the plugins that are installed now. Nothing typed is lost, since the steps keep it in the choices. */
    void offer(List<PluginInfo> plugins) {
        boolean hadMethod = choices.method().isPresent();
        choices.offer(plugins);
        if (hadMethod && choices.method().isEmpty()) {
            open(steps.get(1));
            problem.say("The method that you chose has been removed or disabled. Choose another.");
        } else {
            open(current);
        }
    }

    private List<WizardStep> route() {
        return steps.stream().filter(WizardStep::applies).toList();
    }

    private void open(WizardStep step) {
        current = step;
        problem.clear();
        Div buttons = Markup.div("actions");
        Div footer = Markup.div("card-foot spread");
        if (!step.equals(steps.get(0))) {
            footer.add(Buttons.button("Back", button -> moveBy(-1)));
        }
        if (step instanceof NameStep last) {
            buttons.add(last.buttons());
        } else {
            buttons.add(Buttons.primary(Buttons.button("Next", button -> moveBy(1))));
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
