package org.polymine.web.internal.console.run;

import static java.util.Objects.requireNonNullElse;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.polymine.service.run.Priority;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunParameter;
import org.polymine.service.run.RunRequest;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Notice;

/** Asks how a task is to run. */
final class RunDialog extends Dialog {
    private static final long serialVersionUID = 1;

    RunDialog(Access access, RunRequest request, List<RunParameter> parameters, Consumer<RunInfo> queued) {
        Div form = Markup.div("stack run-form");
        Map<String, TextField> fields = new LinkedHashMap<>();
        for (RunParameter parameter : parameters) {
            TextField field = Fields.text(
                    parameter.name(),
                    request.arguments().getOrDefault(parameter.name(), requireNonNullElse(parameter.byDefault(), "")),
                    typed -> {});
            field.setHelperText((parameter.description() + " " + hint(parameter)).strip());
            fields.put(parameter.name(), field);
            form.add(field);
        }
        Select<Priority> priority = Fields.select(
                tr("Priority"), List.of(Priority.values()), RunList::priority, request.priority(), chosen -> {});
        Checkbox fresh = new Checkbox(tr("Compute unchanged steps again"), request.fresh());
        Notice problem = Notice.error();
        form.add(priority, fresh, problem);
        add(form);
        setHeaderTitle(tr("Run {0}", request.task()));
        setWidth("440px");
        getFooter()
                .add(
                        Buttons.button(tr("Cancel"), button -> close()),
                        Buttons.primary(Buttons.button(tr("Start the run"), button -> {
                            Map<String, String> arguments = new LinkedHashMap<>();
                            fields.forEach((name, field) -> arguments.put(name, field.getValue()));
                            // Left empty, a text that must be given would pass for one.
                            parameters.stream()
                                    .filter(parameter -> parameter.byDefault() == null)
                                    .forEach(parameter -> arguments.remove(parameter.name(), ""));
                            RunRequest filled = new RunRequest(
                                    request.task(), arguments, priority.getValue(), request.upTo(), fresh.getValue());
                            Background.press(
                                    button,
                                    () -> access.runs().submit(access.caller(), filled),
                                    run -> {
                                        close();
                                        queued.accept(run);
                                    },
                                    problem::say);
                        })));
        fields.values().stream().findFirst().ifPresent(TextField::focus);
    }

    private static String hint(RunParameter parameter) {
        return switch (parameter.type()) {
            case "month" -> tr("Such as {0}.", "2026-03, this-month, last-month");
            case "date" -> tr("Such as {0}.", "2026-03-31, today, yesterday, end-of-last-month");
            case "number" -> tr("Such as {0}.", "0.25");
            default -> "";
        };
    }
}
