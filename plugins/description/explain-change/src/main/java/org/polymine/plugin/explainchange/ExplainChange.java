package org.polymine.plugin.explainchange;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.ColumnName;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.FieldType;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.words.TypedText;

/**
 * Writes a memo on a change, after CoverStory (Schmitz, Armstrong and Little 1990). It divides the rows of two periods into the few
 * segments that moved unlike the rest, materially and beyond chance, and a remainder, whose contributions add up to the change. As in
 * Sarawagi's DIFF (1999), a segment may be an exception within another.
 *
 * <p>Time is in rows x dimensions to gather the cells, and then in cells x the square of the dimensions for each segment.
 */
@Component
public final class ExplainChange implements Algorithm<ExplainChange.Params> {
    public enum Aggregate {
        SUM,
        AVERAGE,
        COUNT
    }

    public record Params(
            @Param(
                    help =
                            "The earlier period, such as 2024, 2024-Q1, 2024-03, 2024-03-01..2024-03-15, or a value of the period column.")
            @Nullable
            String before,

            @Param(help = "The later period. By default, the last two that are complete are compared.") @Nullable
            String after,

            @Param(help = "How the target's values make the measure.", defaultValue = "sum")
            Aggregate aggregate,

            @Param(help = "The column of dates or periods. By default, the one with the role time.") @Nullable
            ColumnName period,

            @Param(help = "The columns to explain by. By default, all categories and codes.")
            List<ColumnName> dimensions,

            @Param(
                    help =
                            "A column of how many units each row's value is for, so that the rate is a price and not an average for a row.")
            @Nullable
            ColumnName units,

            @Param(help = "The most segments that the memo names.", defaultValue = "6", range = "[1, 30]")
            int maxDrivers,

            @Param(
                    help = "The least share of the change by which a segment must depart from the rest.",
                    defaultValue = "0.02",
                    range = "[0, 1]")
            double minShare,

            @Param(
                    help = "The accepted chance of naming a segment where there is only noise.",
                    defaultValue = "0.05",
                    range = "(0, 1]")
            double alpha,

            @Param(help = "What the memo calls the measure.", advanced = true) @Nullable
            String label) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "explain-change",
                "Explain a change",
                "Finds what moved a measure between two periods, tells mix from rate, and writes a short memo.",
                MiningFunction.DESCRIPTION,
                Set.of(Capability.NUMERIC_INPUTS, Capability.NOMINAL_INPUTS, Capability.MISSING_VALUES),
                "J. D. Schmitz, G. D. Armstrong and J. D. C. Little, CoverStory: automated news finding in marketing, Interfaces 20(6), 1990");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        List<String> notes = new ArrayList<>();
        Layout layout = Layout.of(input, params, notes::add);
        Periods periods = layout.period().type() == FieldType.DATE
                        || layout.period().type() == FieldType.TIMESTAMP
                ? new Calendar(input, layout.period())
                        .periods(given(params.before()), given(params.after()), notes::add)
                : NamedPeriods.of(input, layout.period(), given(params.before()), given(params.after()), notes::add);
        Facts facts = new Facts(input, layout, periods, context, notes::add);
        Cells cells = new Cells(facts, context);
        Ledger ledger = new Ledger(facts, cells, new DriverSearch(facts, cells, params, context).find(), context);
        return Reports.of(ledger, new Memo(facts, cells, ledger).lines()).withWarnings(notes);
    }

    static Optional<String> given(@Nullable String typed) {
        return Optional.ofNullable(typed)
                .map(text -> TypedText.plain(text).replaceAll("^[\\s\"']+|[\\s\"']+$", ""))
                .filter(text -> !text.isEmpty());
    }
}
