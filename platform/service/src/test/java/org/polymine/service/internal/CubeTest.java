package org.polymine.service.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.polymine.api.Table;
import org.polymine.service.cube.ChangeQuery;
import org.polymine.service.cube.CrossTable;
import org.polymine.service.cube.CubeQuery;
import org.polymine.service.table.ExportFormat;
import org.polymine.service.table.ImportRequest;

class CubeTest extends HomeTestBase {
    private static final String UNKNOWN = CubeQuery.UNKNOWN;
    private static final List<List<String>> DIMENSIONS = List.of(
            List.of("place.region", "place.city"),
            List.of("date.year", "date.quarter", "date.month", "date.day"),
            List.of("size.size"),
            List.of("channel.channel"));
    private static final String SUBJECT = """
            subject: shop
            dimensions:
              place: {table: places, key: id, levels: [region, city]}
            cubes:
              sales:
                facts: sales
                dimensions:
                  place: {shared: place, column: place}
                  date: {levels: [at]}
                  size: {levels: [size]}
                  channel: {levels: [channel]}
                measures:
                  total: {sum: amount}
                  buyers: {distinct: buyer}
                  mean: {average: amount}
                  lines: {count: rows}
                  priced: {count: amount}
                  least: {min: amount}
                  most: {max: amount}
            """;

    private record Fact(Map<String, String> members, Double amount, Integer buyer) {}

    private final List<Fact> facts = new ArrayList<>();

    /** Two regions have a city of one name, one city has no region, and some facts match no place. */
    @BeforeAll
    void define() {
        List<List<String>> places = List.of(
                List.of("North", "Newtown"),
                List.of("North", "O'Ford"),
                List.of("South", "Newtown"),
                List.of(UNKNOWN, "Lost"));
        load("places", "id,region,city\n0,North,Newtown\n1,North,O'Ford\n2,South,Newtown\n3,,Lost\n9,West,Unsold\n");
        Random random = new Random(1);
        for (int part = 0; part < 2; part++) {
            StringBuilder csv = new StringBuilder("place,at,size,channel,amount,buyer\n");
            for (int row = 0; row < 400; row++) {
                int place = random.nextInt(6);
                LocalDate day = random.nextInt(30) == 0
                        ? null
                        : LocalDate.of(2023, 11, 1).plusDays(random.nextInt(40) * 7L);
                int size = 8 + random.nextInt(4);
                String channel = List.of("web", "till", "").get(random.nextInt(3));
                Double amount = random.nextInt(6) == 0 ? null : Double.valueOf(random.nextInt(4000) / 4.0 - 100);
                Integer buyer = random.nextInt(10) == 0 ? null : Integer.valueOf(random.nextInt(60));
                csv.append(Stream.of(
                                place == 5 ? null : (Object) place,
                                day == null ? null : day + " 23:30:00",
                                size,
                                channel,
                                amount,
                                buyer)
                        .map(cell -> Objects.toString(cell, ""))
                        .collect(joining(",", "", "\n")));
                List<String> where = place < 4 ? places.get(place) : List.of(UNKNOWN, UNKNOWN);
                facts.add(new Fact(
                        Map.of(
                                "place.region",
                                where.get(0),
                                "place.city",
                                where.get(1),
                                "size.size",
                                "" + size,
                                "channel.channel",
                                channel.isEmpty() ? UNKNOWN : channel,
                                "date.year",
                                day == null ? UNKNOWN : "" + day.getYear(),
                                "date.quarter",
                                day == null ? UNKNOWN : day.getYear() + "-Q" + (day.getMonthValue() + 2) / 3,
                                "date.month",
                                day == null ? UNKNOWN : day.toString().substring(0, 7),
                                "date.day",
                                Objects.toString(day, UNKNOWN)),
                        amount,
                        buyer));
            }
            load(csv.toString(), new ImportRequest("sales", part > 0, Map.of(), Map.of()));
        }
        home.cubes().create(OWNER, SUBJECT);
    }

    @Test
    void everyCellAndTotalOfRandomQueriesMatchesBruteForce() {
        Random random = new Random(2);
        for (int trial = 0; trial < 40; trial++) {
            List<List<String>> axes = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
            CubeQuery query = CubeQuery.whole("shop.sales");
            for (List<String> levels : DIMENSIONS) {
                List<String> axis = axes.get(random.nextInt(3));
                axis.add(random.nextInt(axis.size() + 1), levels.get(random.nextInt(levels.size())));
                String sliced = levels.get(random.nextInt(levels.size()));
                query = query.sliced(
                        sliced,
                        random.ints(Math.max(0, random.nextInt(7) - 4), 0, facts.size())
                                .mapToObj(row -> facts.get(row).members().get(sliced))
                                .toList());
            }
            check(query.withAxes(axes.get(0), axes.get(1)));
        }
    }

    private void check(CubeQuery query) {
        List<Fact> slice = facts.stream()
                .filter(fact -> query.where().entrySet().stream()
                        .allMatch(where ->
                                where.getValue().contains(fact.members().get(where.getKey()))))
                .toList();
        CrossTable cross = home.cubes().query(OWNER, query);
        assertThat(home.cubes().countFacts(OWNER, query)).isEqualTo(slice.size());
        assertThat(cross.rows().stream().map(CrossTable.Line::heading))
                .as("%s", query)
                .doesNotHaveDuplicates()
                .endsWith(List.of())
                .containsAll(slice.stream()
                        .map(fact -> heading(fact, cross.rowLevels()))
                        .toList());
        assertThat(cross.columns())
                .doesNotHaveDuplicates()
                .endsWith(List.of())
                .containsAll(slice.stream()
                        .map(fact -> heading(fact, cross.columnLevels()))
                        .toList());
        for (CrossTable.Line line : cross.rows()) {
            List<Fact> inRow = under(slice, cross.rowLevels(), line.heading());
            for (int column = 0; column < cross.columns().size(); column++) {
                List<Fact> cell =
                        under(inRow, cross.columnLevels(), cross.columns().get(column));
                List<Double> expected =
                        cell.isEmpty() && !slice.isEmpty() ? Collections.nCopies(7, null) : measures(cell);
                for (int measure = 0; measure < 7; measure++) {
                    Number found = cross.value(line, column, measure);
                    if (expected.get(measure) == null) {
                        assertThat(found).isNull();
                    } else {
                        assertThat(found.doubleValue())
                                .as("%s, %s", query, line.heading())
                                .isCloseTo(expected.get(measure), within(1e-9));
                    }
                }
            }
        }
    }

    private static List<String> heading(Fact fact, List<String> levels) {
        return levels.stream().map(fact.members()::get).toList();
    }

    private static List<Fact> under(List<Fact> facts, List<String> levels, List<String> heading) {
        return facts.stream()
                .filter(fact -> heading(fact, levels.subList(0, heading.size())).equals(heading))
                .toList();
    }

    private static List<Double> measures(List<Fact> cell) {
        var amounts = cell.stream()
                .map(Fact::amount)
                .filter(Objects::nonNull)
                .mapToDouble(amount -> amount)
                .summaryStatistics();
        Function<Double, Double> ifAny = value -> amounts.getCount() == 0 ? null : value;
        return Arrays.asList(
                ifAny.apply(amounts.getSum()),
                (double) cell.stream()
                        .map(Fact::buyer)
                        .filter(Objects::nonNull)
                        .distinct()
                        .count(),
                ifAny.apply(amounts.getAverage()),
                (double) cell.size(),
                (double) amounts.getCount(),
                ifAny.apply(amounts.getMin()),
                ifAny.apply(amounts.getMax()));
    }

    @Test
    void membersSortByValueWithUnknownLastAndTotalsAfterTheirParts() {
        CubeQuery query = CubeQuery.whole("SHOP.Sales");
        assertThat(home.cubes()
                        .query(OWNER, query.withAxes(List.of("place.city"), List.of()))
                        .rows())
                .map(line -> String.join("/", line.heading()))
                .containsExactly(
                        "North/Newtown",
                        "North/O'Ford",
                        "North",
                        "South/Newtown",
                        "South",
                        "(unknown)/Lost",
                        "(unknown)/(unknown)",
                        "(unknown)",
                        "");
        assertThat(home.cubes()
                        .query(
                                OWNER,
                                query.withAxes(List.of("place.city"), List.of()).sliced("place", List.of("North")))
                        .rows())
                .map(line -> String.join("/", line.heading()))
                .containsExactly("North/Newtown", "North/O'Ford", "");
        assertThat(home.cubes().members(OWNER, query, "size", "", 0, 10)).containsExactly("8", "9", "10", "11");
        assertThat(home.cubes().members(OWNER, query, "size", "", 1, 2)).containsExactly("9", "10");
        assertThat(home.cubes().countMembers(OWNER, query, "size", "1")).isEqualTo(2);
        assertThat(home.cubes().members(OWNER, query.sliced("date.year", List.of("2023")), "date.month", "-1", 0, 10))
                .containsExactly("2023-11", "2023-12");
        check(query.withAxes(List.of("place"), List.of("date")).sliced("place.city", List.of("x') OR true --")));
    }

    @Test
    void drillsThroughToFactsInOrderAndExports() {
        CubeQuery slice = CubeQuery.whole("shop.sales")
                .sliced("place.region", List.of(UNKNOWN))
                .sliced("date.quarter", List.of("2024-Q2"));
        List<Fact> expected = under(facts, List.of("place.region", "date.quarter"), List.of(UNKNOWN, "2024-Q2"));
        Table page = home.cubes().facts(OWNER, slice, 2, 5);
        assertThat(IntStream.range(0, 5)
                        .mapToObj(row -> page.value(row, page.schema().indexOf("amount"))))
                .isEqualTo(expected.stream().skip(2).limit(5).map(Fact::amount).toList());
        assertThat(written(out -> home.cubes().exportFacts(OWNER, slice, ExportFormat.CSV, out))
                        .lines())
                .hasSize(expected.size() + 1)
                .first()
                .isEqualTo(
                        "place,at,size,channel,amount,buyer,place.region,place.city,date.year,date.quarter,date.month");
        assertThat(written(out -> home.cubes()
                        .export(
                                OWNER,
                                slice.withAxes(List.of("place"), List.of("date"))
                                        .withMeasures(List.of("lines")),
                                true,
                                ExportFormat.CSV,
                                out)))
                .isEqualTo("place.region,lines 2024,lines (total)\n(unknown),%1$d,%1$d\n(total),%1$d,%1$d\n"
                        .formatted(expected.size()));
    }

    @Test
    void sumsKeepTheirDigits() {
        load("large", "kind,whole,real\na,9000000000000000001,0.1\na,9000000000000000001,0.2\nb,1,inf\nb,2,1\n");
        home.cubes()
                .create(
                        OWNER,
                        "{subject: large, cubes: {c: {facts: large, dimensions: {k: {levels: kind}}, measures: {w: {sum: whole}, r: {sum: real}}}}}");
        assertThat(home.cubes()
                        .query(OWNER, CubeQuery.whole("large.c").withAxes(List.of("k"), List.of()))
                        .rows())
                .map(CrossTable.Line::cells)
                .startsWith(
                        List.<Number>of(new BigInteger("18000000000000000002"), 0.3),
                        List.<Number>of(3L, Double.POSITIVE_INFINITY));
    }

    @Test
    void aRepeatedKeyIsRefusedWhenDefinedAndWhenItComesLater() {
        load("sites", "id,region,city\n0,North,A\n");
        String document = SUBJECT.replace("places", "sites").replace("shop", "later");
        home.cubes().create(OWNER, document);
        append("sites", "id,region,city\n0,South,B\n");
        assertThatThrownBy(() -> home.cubes().query(OWNER, CubeQuery.whole("later.sales")))
                .hasMessageContaining("The key 'id' of sites@2 is '0' in 2 rows");
        assertThatThrownBy(() -> home.cubes().save(OWNER, document)).hasMessageContaining("is '0' in 2 rows");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            sum: amount     | sum: channel       | 'channel' is nominal, and sum needs numbers
            sum: amount     | median: amount     | Line 13: the measure 'total' has no key 'median'
            column: place   | column: channel    | 'channel' is nominal and the key 'id' is whole
            shared: place   | shared: site       | no shared dimension 'site'
            levels: [at]    | levels: [at, at]   | has the level 'date.year' twice
            [region, city]  | [region, town]     | There is no column 'town'
            facts: sales    | facts: nothing     | There is no table 'nothing'
            """)
    void namesWhatIsWrongWithADocument(String right, String wrong, String problem) {
        assertThat(home.cubes().check(OWNER, SUBJECT.replace(right, wrong)))
                .singleElement()
                .asString()
                .contains(problem);
    }

    @Test
    void theSampleKeepsFactsWhoseProductIsUnknown() {
        String cube = home.samples().installSubject(OWNER).cubes().get(0).name();
        List<CrossTable.Line> rows = home.cubes()
                .query(
                        OWNER,
                        CubeQuery.whole(cube)
                                .withAxes(List.of("product"), List.of())
                                .withMeasures(List.of("lines")))
                .rows();
        assertThat(rows).map(CrossTable.Line::heading).contains(List.of(UNKNOWN));
        assertThat(rows.get(rows.size() - 1).cells())
                .containsExactly(home.cubes().get(OWNER, cube).factCount());
    }

    @Test
    void aChangeThatCannotBeExplainedIsRefusedWithTheReason() {
        CubeQuery whole = CubeQuery.whole("shop.sales");
        Map.of(
                        ChangeQuery.of(whole.withMeasures(List.of("buyers"))),
                        "'buyers' is a distinct count",
                        ChangeQuery.of(whole.withMeasures(List.of("most"))),
                        "'most' is the value of a single fact",
                        ChangeQuery.of(whole.withMeasures(List.of("total", "mean"))),
                        "one measure at a time",
                        ChangeQuery.of(whole.sliced("date.month", List.of("2030-01"))),
                        "no period 2030-01",
                        ChangeQuery.of(
                                whole.sliced("place.city", List.of("Unsold")).sliced("date.month", List.of("2024-01"))),
                        "no total in 2023-12 or 2024-01",
                        new ChangeQuery(
                                whole.sliced("place.city", List.of("Unsold")).sliced("date.month", List.of("2024-03")),
                                null,
                                "2023-11",
                                null),
                        "no total in 2023-11 or 2024-03",
                        new ChangeQuery(whole, null, "2023", "2024-Q1"),
                        "no facts for both 2023 and 2024-Q1",
                        new ChangeQuery(whole, null, "2024-q1", "2024-Q1"),
                        "two different members of date.quarter")
                .forEach(
                        (query, reason) -> assertThatThrownBy(() -> home.cubes().explain(OWNER, query))
                                .hasMessageContaining(reason));
    }
}
