package org.polymine.web.internal.console;

import com.vaadin.flow.component.page.AppShellConfigurator;
import com.vaadin.flow.component.page.Inline;
import com.vaadin.flow.component.page.Push;
import com.vaadin.flow.server.AppShellSettings;

/** The HTML document around every page. */
@Push
public final class Shell implements AppShellConfigurator {
    private static final long serialVersionUID = 1;

    /** The theme script blocks, so that a dark page never flashes white. */
    private static final String HEAD = """
            <link rel="icon" href="assets/logo.svg" type="image/svg+xml">
            <link rel="stylesheet" href="assets/theme.css">
            <link rel="stylesheet" href="assets/frame.css">
            <link rel="stylesheet" href="assets/widgets.css">
            <link rel="stylesheet" href="assets/tables.css">
            <link rel="stylesheet" href="assets/pages.css">
            <link rel="stylesheet" href="assets/charts.css">
            <link rel="stylesheet" href="assets/warehouse.css">
            <link rel="stylesheet" href="assets/memo.css">
            <link rel="stylesheet" href="assets/prediction.css">
            <link rel="stylesheet" href="assets/rules.css">
            <link rel="stylesheet" href="assets/diagram.css">
            <link rel="stylesheet" href="assets/schedules.css">
            <link rel="stylesheet" href="assets/runs.css">
            <script src="assets/theme.js"></script>
            <script type="module" src="assets/local-time.js"></script>
            <script type="module" src="assets/unsaved.js"></script>
            <script type="module" src="assets/chart.js"></script>
            <script type="module" src="assets/lineage-graph.js"></script>
            <script type="module" src="assets/network.js"></script>
            <script type="module" src="assets/rule-graph.js"></script>
            <script type="module" src="assets/rule-plot.js"></script>
            <script type="module" src="assets/tree-diagram.js"></script>
            """;

    @Override
    public void configurePage(AppShellSettings settings) {
        settings.setPageTitle("Polymine");
        settings.addInlineWithContents(HEAD, Inline.Wrapping.NONE);
    }
}
