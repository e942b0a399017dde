package org.polymine.web.internal.console.result;

import static org.polymine.web.internal.Words.key;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.polymine.service.table.TableInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Notice;

/** What a named set of association rules can do with a table. Each use is a task, which can be run again. */
public enum RuleSetUse {
    RETEST(
            key("Retest on newer data"),
            key("Counts every rule on a table's baskets, and marks it as holding, fading or reversed."),
            "retest"),
    SUGGEST(
            key("Suggest items"),
            key("Gives each basket of a table up to five items that it lacks, with the rule behind each."),
            "apply");

    private static final int MAX_STEM = 90;

    final String title;
    private final String explanation;
    private final String stepKey;

    RuleSetUse(String title, String explanation, String stepKey) {
        this.title = title;
        this.explanation = explanation;
        this.stepKey = stepKey;
    }

    /** {@code model} gives the reference to use, off the UI thread; {@code started} follows its success. */
    public Div form(Access access, Supplier<String> model, Runnable started, Component... fields) {
        ComboBox<String> table = Fields.choice(
                this == RETEST ? tr("Newer table") : tr("Table of baskets"),
                access.tables().list(access.caller()).stream()
                        .map(TableInfo::name)
                        .toList(),
                null,
                chosen -> {});
        Notice problem = Notice.error();
        NativeButton run =
                Buttons.primary(Buttons.button(Glyph.RUN, this == RETEST ? tr("Retest") : tr("Suggest"), button -> {
                    String chosen = table.getValue();
                    if (chosen == null) {
                        problem.say(tr("Choose a table."));
                    } else {
                        Background.press(
                                button,
                                () -> submit(access, model.get(), chosen),
                                id -> {
                                    started.run();
                                    Addresses.open(Addresses.run(id));
                                },
                                problem::say);
                    }
                }));
        Div form = Markup.div("form", Markup.hint(tr(explanation)), table);
        form.add(fields);
        form.add(problem, Markup.div("actions", run));
        return form;
    }

    public Component card(Access access, String model) {
        return Markup.card(tr(title), form(access, () -> model, () -> {}));
    }

    /** A task that does just this already is run again. */
    private long submit(Access access, String model, String table) {
        String words = model.replace("@", " v") + (this == RETEST ? " retested on " : " suggestions for ") + table;
        String stem = words.substring(0, Math.min(words.length(), MAX_STEM)).strip();
        Map<String, String> documents = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        access.tasks().list(access.caller()).forEach(task -> documents.put(task.name(), task.document()));
        for (int number = 1; ; number++) {
            String name = number == 1 ? stem : stem + " " + number;
            String document = document(access, name, model, table);
            if (!documents.containsKey(name)) {
                access.tasks().create(access.caller(), document);
            } else if (!document.equals(documents.get(name))) {
                continue;
            }
            return access.runs().submit(access.caller(), name).id();
        }
    }

    private String document(Access access, String name, String model, String table) {
        Map<String, String> use = new LinkedHashMap<>(Map.of(stepKey, "rules"));
        use.put("data", "data");
        Map<String, Object> steps = new LinkedHashMap<>();
        steps.put("data", Map.of("source", table));
        steps.put("rules", Map.of("model", model));
        steps.put(this == RETEST ? "retest" : "suggestions", use);
        return access.tasks().write(access.caller(), new TreeMap<>(Map.of("format", 1, "name", name, "steps", steps)));
    }
}
