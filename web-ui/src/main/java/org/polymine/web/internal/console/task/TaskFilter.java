package org.polymine.web.internal.console.task;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Descriptor;
import org.polymine.service.task.TaskInfo;
import org.polymine.service.task.TaskQuery;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.step.Stock;
import org.polymine.web.internal.console.widget.Fields;

/** The fields that narrow the list of tasks. It writes them into the page's address. */
final class TaskFilter extends Div {
    private static final long serialVersionUID = 1;
    private static final String ARCHIVED = "archived";

    /** Read by the thread that refreshes the list too. */
    private final transient Map<String, String> values = new ConcurrentHashMap<>();

    private transient Runnable changed = () -> {};

    TaskFilter(Access access, Function<String, Optional<String>> address) {
        for (String key : List.of("search", "table", "method", "owner", ARCHIVED)) {
            address.apply(key).filter(value -> !value.isEmpty()).ifPresent(value -> values.put(key, value));
        }
        Stock stock = Stock.of(access);
        List<String> owners = access.tasks().list(access.caller()).stream()
                .map(TaskInfo::owner)
                .distinct()
                .sorted()
                .toList();
        TextField words = new TextField(tr("Search"), values.getOrDefault("search", ""), tr("Any words in a task"));
        Fields.atEachPause(words, () -> set("search", words.getValue().strip()));
        Checkbox archived = new Checkbox(tr("Archived"), query().archived());
        archived.addValueChangeListener(event -> set(ARCHIVED, event.getValue() ? "true" : null));
        addClassName("filters");
        add(
                words,
                list("table", tr("Table"), stock.tables()),
                list(
                        "method",
                        tr("Method"),
                        stock.methods().stream().map(Descriptor::id).toList()),
                list("owner", tr("Saved by"), owners),
                archived);
    }

    private Component list(String key, String label, List<String> choices) {
        ComboBox<String> box = Fields.choice(label, choices, values.get(key), chosen -> set(key, chosen));
        box.setPlaceholder(tr("Any"));
        box.setClearButtonVisible(true);
        return box;
    }

    private void set(String key, @Nullable String value) {
        values.compute(key, (same, old) -> value == null || value.isEmpty() ? null : value);
        Map<String, List<String>> parameters = new HashMap<>();
        values.forEach((name, text) -> parameters.put(name, List.of(text)));
        getElement()
                .executeJs(
                        "history.replaceState(history.state, '', $0)",
                        Addresses.href(Addresses.with(Addresses.TASKS, parameters)));
        changed.run();
    }

    void whenChanged(Runnable listener) {
        changed = listener;
    }

    TaskQuery query() {
        return new TaskQuery(
                values.getOrDefault("search", ""),
                values.get("table"),
                values.get("method"),
                values.get("owner"),
                "true".equals(values.get(ARCHIVED)));
    }
}
