package org.polymine.web.internal.console.result;

import static org.polymine.web.internal.Words.tr;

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
import org.polymine.web.internal.console.widget.Terms;

/** Lists the results, newest first. */
@Route(value = "results", layout = Frame.class)
public final class ResultsView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header(tr("Results"))
                .byline(tr("What each run found. A result stays readable after its plugin is gone."))
                .actions(Buttons.link(Glyph.BASKET, tr("Known rules"), Addresses.KNOWN_RULES));
        EmptyState none = new EmptyState(
                Glyph.RESULT,
                tr("No results yet"),
                tr("Results appear here when a run succeeds."),
                Markup.link("/", tr("Try a sample")));
        Listing<ResultInfo> results = new Listing<>(
                "result",
                none,
                List.of(
                        TableColumn.link(
                                tr("Result"),
                                result -> result.task() + " · " + result.id().step(),
                                result -> Addresses.result(result.id())),
                        TableColumn.of(tr("Kind"), result -> Markup.span("badge", Terms.word(result.kind()))),
                        TableColumn.text(tr("Method"), ResultInfo::algorithm),
                        TableColumn.text(tr("Found"), result -> Figures.headline(result.summary())),
                        TableColumn.link(
                                tr("Run"),
                                result -> tr("Run {0}", result.id().run()),
                                result -> Addresses.run(result.id().run())),
                        TableColumn.time(tr("Created"), ResultInfo::created)));
        results.follow(
                access,
                Topic.RUNS,
                (offset, limit) -> new PagedTable.Slice<>(
                        access.results().list(access.caller(), Math.toIntExact(offset), limit),
                        access.results().count(access.caller())));
        add(results);
    }
}
