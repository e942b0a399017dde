package org.polymine.web.internal.console.rules;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.polymine.service.result.Condition;
import org.polymine.service.rule.RuleCounts;
import org.polymine.service.rule.RuleKind;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Terms;

/** Hides the kinds of rule that are no findings, all of them at first, and says how many that is. */
final class HiddenKinds extends Div {
    private static final long serialVersionUID = 1;

    private final transient Map<RuleKind, Checkbox> boxes = new EnumMap<>(RuleKind.class);
    private final transient Map<RuleKind, Span> counts = new EnumMap<>(RuleKind.class);
    private final Span hidden = Markup.span("hint hidden-count", "");
    private final NativeButton all;

    HiddenKinds(List<RuleKind> kinds, Runnable changed) {
        addClassNames("inline", "hidden-kinds");
        add(Markup.span("hint", tr("Hide")));
        for (RuleKind kind : kinds) {
            Checkbox box = new Checkbox(Terms.label(kind.id()), true);
            box.addValueChangeListener(event -> {
                if (event.isFromClient()) {
                    changed.run();
                }
            });
            Span count = Markup.span("hint", "");
            boxes.put(kind, box);
            counts.put(kind, count);
            add(Markup.titled(Markup.div("kind", box, count), RuleWords.meaning(kind)));
        }
        all = Buttons.small(Buttons.button(tr("Show all"), button -> {
            boolean hide = conditions().isEmpty();
            boxes.values().forEach(box -> box.setValue(hide));
            changed.run();
        }));
        all.setVisible(false);
        add(Markup.div("actions", hidden, all));
    }

    List<Condition> conditions() {
        return boxes.entrySet().stream()
                .filter(box -> box.getValue().getValue())
                .<Condition>map(box -> new Condition.Hide(box.getKey()))
                .toList();
    }

    void hideNone() {
        boxes.values().forEach(Checkbox::clear);
    }

    void show(RuleCounts found) {
        counts.forEach(
                (kind, count) -> count.setText(Formats.count(found.kinds().getOrDefault(kind, 0L))));
        long away = found.matching() - found.shown();
        hidden.setText(away == 0 ? "" : tr("{0} of {1} hidden", Formats.count(away), Formats.count(found.matching())));
        all.setText(conditions().isEmpty() ? tr("Only findings") : tr("Show all"));
        all.setVisible(away > 0 || conditions().isEmpty());
    }
}
