package org.polymine.web.internal.console.step;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.draft.Draft;
import org.polymine.web.internal.console.draft.Outline;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;

/** Keeps a step's preview in step with a draft. One that would fit a model waits to be asked for. */
public final class StepPreviewer extends Div {
    private static final long serialVersionUID = 1;
    /** Each keystroke changes the draft, and a preview takes a worker. */
    private static final Executor AFTER_A_PAUSE = CompletableFuture.delayedExecutor(350, TimeUnit.MILLISECONDS);

    private final transient Draft draft;
    private final String step;
    private final PreviewCard card;
    private final Div offer;
    private final Component loose = Markup.hint(tr("There is nothing to show until its inputs are connected."));
    private List<String> shown = List.of();

    public StepPreviewer(Access access, Draft draft, String step) {
        this.draft = draft;
        this.step = step;
        card = new PreviewCard(access);
        offer = Markup.div(
                "inline",
                Buttons.small(Buttons.button(tr("Preview"), button -> show())),
                Markup.hint(tr("This fits a model on all rows, and keeps nothing. A run gives the whole result.")));
        addClassName("stack");
        add(loose, offer, card);
        refresh();
    }

    public void refresh() {
        Outline outline = draft.outline();
        List<String> wanted =
                outline.upTo(step).stream().map(outline::definitionOf).toList();
        if (wanted.equals(shown)) {
            return;
        }
        boolean first = shown.isEmpty();
        shown = wanted;
        loose.setVisible(outline.upTo(step).stream()
                .anyMatch(name -> outline.loosePort(name).isPresent()));
        offer.setVisible(!loose.isVisible() && outline.takesFitting(step));
        card.setVisible(!loose.isVisible() && !offer.isVisible());
        if (card.isVisible() && first) {
            show();
        } else if (card.isVisible()) {
            UI ui = UI.getCurrent();
            card.getElement().setAttribute("aria-busy", "true");
            AFTER_A_PAUSE.execute(() -> Background.update(ui, () -> {
                if (wanted.equals(shown) && isAttached()) {
                    show();
                }
            }));
        }
    }

    private void show() {
        if (!card.isVisible() || card.getComponentCount() == 0) {
            Markup.replace(card, Markup.hint(tr("Working…")));
        }
        card.setVisible(true);
        card.show(draft.text(), step);
    }
}
