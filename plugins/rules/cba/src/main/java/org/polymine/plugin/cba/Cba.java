package org.polymine.plugin.cba;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.rules.Levels;
import org.polymine.kernels.rules.RuleSets;
import org.polymine.kernels.rules.TrainingRows;

/**
 * Classification based on associations (Liu, Hsu and Ma 1998). It ranks the frequent and confident rules that name a class,
 * takes each that is right about a row that no earlier one covers, and cuts the list where it errs least.
 *
 * <p>Time is at most rows x sets of up to max-length columns, within a budget. Memory is a few numbers for each cell: only a
 * rule that is the best for some row can be taken, so no others are kept.
 *
 * <p>Support is a share of the rule's own class, as in Liu, Ma and Wong (2000). The paper's optional pruning by pessimistic
 * error is left out.
 */
@Component
public final class Cba implements Algorithm<Cba.Params> {
    /** A row counts as many times as its weight. */
    public record Params(
            @Param(
                    help = "The least share of the rows of its class that a rule must cover.",
                    defaultValue = "0.01",
                    range = "(0, 1]",
                    search = {"0.05"})
            BigDecimal minSupport,

            @Param(
                    help = "Of the rows that a rule covers, the least share that must be of its class.",
                    defaultValue = "0.5",
                    range = "[0, 1]")
            BigDecimal minConfidence,

            @Param(
                    help = "The most columns that a rule tests.",
                    defaultValue = "4",
                    range = "[1, 100]",
                    search = {"2"})
            int maxLength,

            @Param(help = "The most rules in the list.", defaultValue = "5000", range = "[1, )", advanced = true)
            int maxRules,

            @Param(
                    help =
                            "How many million cells the search may read. It tries no length of rule that would take more.",
                    defaultValue = "300",
                    range = "[1, )",
                    advanced = true)
            int budget) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "cba",
                "Classification by association rules",
                "Predicts a class with an ordered list of the most confident association rules.",
                MiningFunction.CLASSIFICATION,
                Set.of(
                        Capability.NUMERIC_INPUTS,
                        Capability.NOMINAL_INPUTS,
                        Capability.MISSING_VALUES,
                        Capability.WEIGHTS),
                "B. Liu, W. Hsu and Y. Ma, Integrating classification and association rule mining, KDD 1998");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        TrainingRows data = new TrainingRows(input);
        List<Levels> columns = Levels.of(data, data.entropyCuts(context)::bins, context);
        List<String> warnings = new ArrayList<>();
        BestRules best = search(data, columns, params, context, warnings);
        Coverage coverage = new Coverage(data, columns, context);
        List<ClassRule> rules = coverage.select(best.inOrder(), params.maxRules());
        if (coverage.wasCutShort()) {
            warnings.add(String.format(
                    Locale.ROOT,
                    "The list was chosen from its first %,d rules. Raise max-rules to try more.",
                    params.maxRules()));
        }
        Result list = RuleSets.decisionList(
                data, rules.stream().map(rule -> rule.draft(columns)).toList(), context);
        if (rules.isEmpty()) {
            warnings.add("There are no rules, because "
                    + (columns.isEmpty()
                            ? "no column has two categories, or numbers with a cut that tells the classes apart"
                            : "none is frequent and confident enough. Lower min-support or min-confidence")
                    + ". Every row gets the commonest class.");
        }
        return new Result(list.parts(), list.figures(), warnings);
    }

    /** Searches one length after another, so that the budget favours no column. */
    private static BestRules search(
            TrainingRows data, List<Levels> columns, Params params, Context context, List<String> warnings) {
        BestRules best = new BestRules(data, params);
        long cost = (long) data.size() * columns.size();
        long spent = 0;
        for (int length = 1; length <= params.maxLength(); length++) {
            int wanted = length;
            long further = context
                    .parallel(
                            columns.size(),
                            first -> new RuleSearch(data, columns, best, wanted, context).startAt(first))
                    .stream()
                    .mapToLong(Long::longValue)
                    .sum();
            context.progress(0.8 * length / params.maxLength());
            spent += cost;
            cost += further;
            if (further == 0) {
                break;
            } else if (length < params.maxLength() && spent + cost > params.budget() * 1_000_000L) {
                warnings.add(String.format(
                        Locale.ROOT,
                        "Rules test at most %d of the columns, since longer ones would pass the budget. Set budget=%d to try"
                                + " them, raise min-support, or use fewer columns.",
                        length,
                        (spent + cost) / 1_000_000 + 1));
                break;
            }
        }
        return best;
    }
}
