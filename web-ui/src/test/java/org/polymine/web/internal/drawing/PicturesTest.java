package org.polymine.web.internal.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.polymine.api.Column;
import org.polymine.api.Drawing;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.web.internal.Row;

class PicturesTest {
    private static final String HOSTILE = "<img src=x onerror=alert(1)>\"";

    private static final List<Row> ROWS = Row.of(new Table(
            Schema.of(
                    Field.of("day", FieldType.DATE),
                    Field.of("value", FieldType.NUMERIC),
                    Field.of("high", FieldType.NUMERIC),
                    Field.of("kind", FieldType.TEXT)),
            List.of(
                    new Column.Whole(1, 2, 3),
                    new Column.Numeric(5, Double.NaN, -10),
                    new Column.Numeric(6, 7, 8),
                    new Column.Text("a", HOSTILE, "a"))));

    @Test
    void aGapBreaksALineAndIsLeftOutOfABandWhichTakesTheLinesColour() {
        Traces plot = Traces.of(
                Drawing.Plot.of(
                                "",
                                "day",
                                Drawing.Layer.dots("high"),
                                Drawing.Layer.band("value", "high"),
                                Drawing.Layer.line("value"))
                        .with(new Drawing.Guide("shift", true, 2)),
                ROWS);

        assertThat(plot.traces()).map(Traces.Trace::colour).containsExactly(0, 1, 1);
        assertThat(plot.traces().get(1).points())
                .containsExactly(List.of(86_400e3, 5.0, 6.0), List.of(3 * 86_400e3, -10.0, 8.0));
        assertThat(plot.traces().get(2).points().get(1)).containsExactly(2 * 86_400e3, null);
        assertThat(plot.guides().get(0).value()).isEqualTo(2 * 86_400e3);
    }

    @Test
    void aGridShadesBySizeAndKeepsUsersTextAsText() {
        Element grid = Jsoup.parse(GridPicture.of(new Drawing.Grid(HOSTILE, "kind", "day", "value", "kind"), ROWS)
                .outerHtml());

        assertThat(grid.select("img")).isEmpty();
        assertThat(grid.select("th[scope=col]").eachText()).containsExactly("a", HOSTILE);
        assertThat(grid.select("td[style]").eachAttr("style"))
                .containsExactly("--share:50%", "--share:0%", "--share:100%");
        assertThat(grid.select("td.below")).hasSize(1);
    }
}
