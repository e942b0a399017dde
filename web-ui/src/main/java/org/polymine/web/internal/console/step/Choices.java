package org.polymine.web.internal.console.step;

import com.vaadin.flow.data.provider.ListDataProvider;
import java.util.ArrayList;
import java.util.List;

/** What some lists offer. It may be filled after they are shown, since finding a step's columns can mean computing it. */
final class Choices {
    private final List<String> names = new ArrayList<>();
    private final ListDataProvider<String> provider = new ListDataProvider<>(names);

    static Choices of(List<String> names) {
        Choices choices = new Choices();
        choices.names.addAll(names);
        return choices;
    }

    static Choices of(String... names) {
        return of(List.of(names));
    }

    ListDataProvider<String> provider() {
        return provider;
    }

    void offer(List<String> others) {
        if (!names.equals(others)) {
            names.clear();
            names.addAll(others);
            provider.refreshAll();
        }
    }
}
