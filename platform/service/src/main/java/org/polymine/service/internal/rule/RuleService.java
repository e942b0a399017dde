package org.polymine.service.internal.rule;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.polymine.api.Dataset;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.engine.export.pmml.RulesPmml;
import org.polymine.engine.table.Cells;
import org.polymine.service.account.Caller;
import org.polymine.service.internal.result.ResultService;
import org.polymine.service.result.PartQuery;
import org.polymine.service.result.ResultId;
import org.polymine.service.rule.KnownRule;
import org.polymine.service.rule.Rule;
import org.polymine.service.rule.RuleCounts;
import org.polymine.service.rule.RulePlot;
import org.polymine.service.rule.Rules;

/** {@link Rules} of a home's results and its metadata. */
public final class RuleService implements Rules {
    private final ResultService results;
    private final KnownRules known;

    public RuleService(ResultService results, KnownRules known) {
        this.results = results;
        this.known = known;
    }

    @Override
    public RuleCounts count(Caller caller, ResultId id, String part, PartQuery query) {
        return rules(id, part).counts(query);
    }

    @Override
    public RulePlot plot(Caller caller, ResultId id, String part, PartQuery query) {
        return rules(id, part).plot(query);
    }

    @Override
    public void exportPmml(Caller caller, ResultId id, String part, PartQuery query, OutputStream out) {
        Dataset rules = rules(id, part).all(query);
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        try {
            RulesPmml.write(rules, results.get(caller, id).info().summary(), text);
            text.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public List<KnownRule> known(Caller caller) {
        return List.copyOf(known.current().values());
    }

    @Override
    public Optional<KnownRule> findKnown(Caller caller, Rule rule) {
        return Optional.ofNullable(known.current().get(rule));
    }

    @Override
    public int markKnown(Caller caller, List<Rule> rules, String note) {
        requireFew(rules.size());
        Instant now = Instant.now();
        return known.add(rules.stream()
                .map(rule -> new KnownRule(rule.antecedent(), rule.consequent(), note, caller.name(), now))
                .toList());
    }

    @Override
    public int markKnown(Caller caller, ResultId id, String part, PartQuery query, String note) {
        RulePart rules = rules(id, part);
        requireFew(rules.count(query));
        Table shown = rules.page(query.sorted(null, false), 0, MOST_AT_ONCE);
        return markKnown(
                caller,
                IntStream.range(0, shown.rows())
                        .mapToObj(row -> new Rule(items(shown, "antecedent", row), items(shown, "consequent", row)))
                        .toList(),
                note);
    }

    @Override
    public int forget(Caller caller, List<Rule> rules) {
        return known.remove(rules);
    }

    private static List<String> items(Table rules, String side, int row) {
        return IntStream.of(rules.items(side).get(row))
                .mapToObj(rules.schema().field(side).labels()::get)
                .toList();
    }

    private static void requireFew(long rules) {
        if (rules > MOST_AT_ONCE) {
            throw new RefusedException(
                    "At most " + Cells.count(MOST_AT_ONCE, "rule") + " can be marked as known at once, and these are "
                            + Cells.count(rules, "rule") + ". Narrow the filter.");
        }
    }

    private RulePart rules(ResultId id, String part) {
        if (results.part(id, part) instanceof RulePart rules) {
            return rules;
        }
        throw new RefusedException("The part '" + part + "' holds no association rules.");
    }
}
