package org.polymine.service.internal.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.engine.table.TableBuilder;
import org.polymine.metadata.Metadata;
import org.polymine.service.backup.DiskReserve;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.result.PlainPart;
import org.polymine.service.result.Condition;
import org.polymine.service.result.PartQuery;
import org.polymine.service.rule.KnownRule;
import org.polymine.service.rule.Rule;
import org.polymine.service.rule.RuleCounts;
import org.polymine.service.rule.RuleKind;
import org.polymine.service.rule.RulePlot;
import org.polymine.warehouse.store.StoredTable;

/** Queries over made-up rules in a real warehouse, held to a plain loop over the same rules. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RulePartTest {
    /** Not in alphabetical order, and awkward for SQL and JSON. */
    private static final List<String> ITEMS =
            List.of("tea", "it's", "a,b", "\"q\"", "NULL", "Ünï", "[x]", "back\\slash", " pad ");

    private static final List<String> MARKS = List.of("redundant", "unproductive", "mirrored");

    /** Enough for pages to be fetched after their sort, and no multiple of 64. */
    private static final int RULES = 100_003;

    private record Made(Rule rule, double support, double confidence, double lift, int mark, boolean significant) {}

    private final List<Made> made = new ArrayList<>();
    private Storage storage;
    private KnownRules known;
    private RulePart part;

    @BeforeAll
    void store(@TempDir Path folder) throws IOException {
        storage = Storage.open(folder, folder, new DiskReserve(folder, 0)).in(Metadata.FIRST_PROJECT);
        known = new KnownRules(storage);
        Schema schema = Schema.of(
                Field.items("antecedent", ITEMS),
                Field.items("consequent", ITEMS),
                Field.of("support", FieldType.NUMERIC),
                Field.of("confidence", FieldType.NUMERIC),
                Field.of("lift", FieldType.NUMERIC),
                Field.nominal("mark", MARKS),
                Field.nominal("significant", List.of("no", "yes")));
        TableBuilder rows = new TableBuilder(schema);
        Random random = new Random(1);
        for (int row = 0; row < RULES; row++) {
            int first = random.nextInt(ITEMS.size());
            int[] left = IntStream.range(0, ITEMS.size())
                    .filter(item -> item == first || random.nextInt(5) == 0)
                    .limit(4)
                    .toArray();
            int[] right = IntStream.generate(() -> random.nextInt(ITEMS.size()))
                    .filter(item -> Arrays.binarySearch(left, item) < 0)
                    .limit(2)
                    .distinct()
                    .sorted()
                    .toArray();
            Made rule = new Made(
                    new Rule(named(left), named(right)),
                    Math.pow(10, -3 * random.nextDouble()),
                    random.nextInt(101) / 100.0,
                    random.nextInt(5000) / 1000.0,
                    random.nextInt(4) - 1,
                    random.nextBoolean());
            made.add(rule);
            rows.items(left, left.length)
                    .items(right, right.length)
                    .number(rule.support())
                    .number(rule.confidence())
                    .number(rule.lift())
                    .code(rule.mark())
                    .code(rule.significant() ? 1 : 0)
                    .endRow();
        }
        Path results = folder.resolve("rules");
        StoredTable table = new StoredTable(schema, List.of(storage.warehouse().write(rows.build(), results)));
        part = new RulePart(new PlainPart(storage.warehouse(), results, table), known);
    }

    @AfterAll
    void close() throws IOException {
        storage.close();
    }

    @Test
    void pagesAndCountsAreThoseOfAPlainLoop() {
        Set<Rule> marked = made.stream().limit(300).map(Made::rule).collect(Collectors.toSet());
        known.add(marked.stream().map(RulePartTest::record).toList());
        Random random = new Random(2);
        for (int trial = 0; trial < 12; trial++) {
            String item = ITEMS.get(random.nextInt(ITEMS.size()));
            String other = ITEMS.get(random.nextInt(ITEMS.size()));
            double bound = random.nextInt(101) / 100.0;
            Map<Condition, Predicate<Made>> offered = new LinkedHashMap<>();
            offered.put(new Condition.Item(Rule.SIDES, item, true), rule -> has(rule, item));
            offered.put(new Condition.Item(Rule.SIDES, other, false), rule -> !has(rule, other));
            offered.put(new Condition.AtLeast("confidence", bound), rule -> rule.confidence() >= bound);
            offered.put(new Condition.AtMost("lift", 5 * bound), rule -> rule.lift() <= 5 * bound);
            offered.put(
                    new Condition.NotAll("antecedent", List.of(item, other)),
                    rule -> !rule.rule().antecedent().containsAll(List.of(item, other)));
            offered.put(new Condition.Is("significant", "yes"), Made::significant);
            offered.put(new Condition.Hide(RuleKind.REDUNDANT), rule -> rule.mark() != 0);
            offered.put(new Condition.Hide(RuleKind.MIRRORED), rule -> rule.mark() != 2);
            offered.put(new Condition.Hide(RuleKind.INSIGNIFICANT), Made::significant);
            offered.put(new Condition.Hide(RuleKind.KNOWN), rule -> !marked.contains(rule.rule()));
            offered.keySet().removeIf(condition -> random.nextBoolean());
            PartQuery query = new PartQuery(List.copyOf(offered.keySet()), "lift", true);
            List<Made> expected = passing(offered.values())
                    .sorted(Comparator.comparingDouble(rule -> -rule.lift()))
                    .toList();
            int offset = random.nextInt(expected.size() + 1);

            Table page = part.page(query, offset, 20);
            assertThat(IntStream.range(0, page.rows()).mapToObj(row -> tuple(page.value(row, 2), page.value(row, 7))))
                    .containsExactlyElementsOf(expected.stream()
                            .skip(offset)
                            .limit(20)
                            .map(rule -> tuple(rule.support(), marked.contains(rule.rule()) ? "yes" : "no"))
                            .toList());
            offered.keySet().removeIf(Condition.Hide.class::isInstance);
            List<Made> matching = passing(offered.values()).toList();
            RuleCounts counts = part.counts(query);
            assertThat(List.of(counts.all(), counts.matching(), counts.shown()))
                    .containsExactly((long) RULES, (long) matching.size(), (long) expected.size());
            assertThat(counts.kinds())
                    .containsEntry(
                            RuleKind.UNPRODUCTIVE,
                            matching.stream().filter(rule -> rule.mark() == 1).count())
                    .containsEntry(
                            RuleKind.KNOWN,
                            matching.stream()
                                    .filter(rule -> marked.contains(rule.rule()))
                                    .count());
        }
        assertThat(known.remove(List.copyOf(marked))).isEqualTo(marked.size());
        assertThat(part.count(PartQuery.where(List.of(new Condition.Is("known", "yes")))))
                .isZero();
    }

    @Test
    void askingForOneSideKeepsMirroredRules() {
        assertThat(part.count(PartQuery.where(
                        List.of(new Condition.AtMost("consequent", 1), new Condition.Hide(RuleKind.MIRRORED)))))
                .isEqualTo(made.stream()
                        .filter(rule -> rule.rule().consequent().size() == 1)
                        .count());
        Condition right = new Condition.Item(List.of("consequent"), "tea", true);
        assertThat(part.count(PartQuery.where(List.of(right, new Condition.Hide(RuleKind.MIRRORED)))))
                .isEqualTo(made.stream()
                        .filter(rule -> rule.rule().consequent().contains("tea"))
                        .count());
    }

    @Test
    void thePlotCountsEachRuleOnceAndACellsRegionHoldsJustItsRules() {
        RulePlot plot = part.plot(PartQuery.where(List.of(new Condition.Hide(RuleKind.INSIGNIFICANT))));
        List<Made> significant = made.stream().filter(Made::significant).toList();
        assertThat(plot.logarithmic()).isTrue();
        assertThat(plot.cells()).hasSize(RulePlot.ACROSS * RulePlot.UP);
        assertThat(plot.cells().stream().mapToLong(RulePlot.Cell::rules).sum()).isEqualTo(significant.size());
        for (int index = 0; index < plot.cells().size(); index += 97) {
            RulePlot.Cell cell = plot.cells().get(index);
            RulePlot.Region box = cell.region();
            DoubleSummaryStatistics lifts = significant.stream()
                    .filter(rule -> rule.support() >= box.minSupport()
                            && rule.support() <= box.maxSupport()
                            && rule.confidence() >= box.minConfidence()
                            && rule.confidence() <= box.maxConfidence())
                    .mapToDouble(Made::lift)
                    .summaryStatistics();
            assertThat(cell.rules()).isEqualTo(lifts.getCount());
            assertThat(cell.lift()).isCloseTo(lifts.getAverage(), within(1e-9));
        }
        assertThat(part.plot(PartQuery.where(List.of(new Condition.AtLeast("lift", 9))))
                        .cells())
                .isEmpty();
    }

    @Test
    void aRuleIsKnownOnceInAnyOrderAndABadOneStopsAll() {
        Rule rule = new Rule(List.of("x", "y"), List.of("z"));
        assertThat(known.add(List.of(record(rule), record(new Rule(List.of("y", "x", "y"), List.of("z"))))))
                .isEqualTo(1);
        assertThatThrownBy(() -> known.add(List.of(
                        record(new Rule(List.of("z"), List.of("x"))), record(new Rule(List.of("z"), List.of())))))
                .hasMessageContaining("at least one item on each side");
        assertThat(known.current()).containsOnlyKeys(rule);
        assertThat(known.remove(List.of(rule, new Rule(List.of("z"), List.of("x", "y")))))
                .isEqualTo(1);
    }

    private Stream<Made> passing(Collection<Predicate<Made>> tests) {
        return made.stream().filter(tests.stream().reduce(rule -> true, Predicate::and));
    }

    private static boolean has(Made made, String item) {
        return made.rule().antecedent().contains(item)
                || made.rule().consequent().contains(item);
    }

    private static KnownRule record(Rule rule) {
        return new KnownRule(rule.antecedent(), rule.consequent(), "", "tester", Instant.EPOCH);
    }

    private static List<String> named(int[] codes) {
        return IntStream.of(codes).mapToObj(ITEMS::get).toList();
    }
}
