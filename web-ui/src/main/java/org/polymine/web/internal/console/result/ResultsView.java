package org.polymine.web.internal.console.result;

import com.vaadin.flow.router.Route;
import java.util.List;
import org.polymine.service.Polymine.Topic;
import org.polymine.service.result.ResultInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Listing;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.TableColumn;

/** Lists the results, newest first. */
@Route(value = "results", layout = Frame.class)
public final class ResultsView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header("Results")
                .byline("What each run found. A result stays readable after its plugin is gone.")
                .actions(Buttons.link(Glyph.BASKET, "Known rules", Addresses.KNOWN_RULES));
        EmptyState none = new EmptyState(
                Glyph.RESULT,
                "No results yet",
                "Results appear here when a run succeeds.",
                Markup.link("/", "Try a sample"));
        Listing<ResultInfo> results = new Listing<>(
                "result",
                none,
                List.of(
                        TableColumn.link(
                                "Result",
                                result -> result.task() + " · " + result.id().step(),
                                result -> Addresses.result(result.id())),
                        TableColumn.of("Kind", result -> Markup.span("badge", result.kind())),
                        TableColumn.text("Method", ResultInfo::algorithm),
                        TableColumn.text("Found", result -> Figures.headline(result.summary())),
                        TableColumn.link(
                                "Run",
                                result -> "Run " + result.id().run(),
                                result -> Addresses.run(result.id().run())),
                        TableColumn.time("Created", ResultInfo::created)));
        results.follow(
                access,
                Topic.RUNS,
                (offset, limit) -> new PagedTable.Slice<>(
                        access.results().list(access.caller(), Math.toIntExact(offset), limit),
                        access.results().count(access.caller())));
        add(results);
    }
}
