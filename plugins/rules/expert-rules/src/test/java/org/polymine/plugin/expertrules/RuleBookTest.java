package org.polymine.plugin.expertrules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.testkit.Trial;

class RuleBookTest {
    private static final long DAY = LocalDate.of(2024, 3, 1).toEpochDay();
    private static final long HOUR = 3_600_000_000L;
    private static final long GAP = Column.Whole.MISSING;

    /** The last row is all gaps. */
    private static final Table TABLE = new Table(
            Schema.of(
                    Field.nominal("colour", List.of("red", "black and white", "not known", "#fff")),
                    Field.nominal("age group", List.of("<=30", "31..40", ">40", "O'Neil")),
                    Field.of("Price (net)", FieldType.NUMERIC),
                    Field.of("visits", FieldType.WHOLE),
                    Field.of("day", FieldType.DATE),
                    Field.of("seen", FieldType.TIMESTAMP),
                    Field.nominal("income", List.of("<=50K", "high earner")).withRole(Role.TARGET)),
            List.of(
                    new Column.Nominal(0, 1, 2, 3, -1),
                    new Column.Nominal(0, 1, 2, 3, -1),
                    new Column.Numeric(-1.5, 0, 2.5, 1000, Double.NaN),
                    new Column.Whole(1, 2, 3, 4, GAP),
                    new Column.Whole(DAY, DAY + 1, DAY + 2, DAY + 3, GAP),
                    new Column.Whole(
                            24 * DAY * HOUR,
                            (24 * DAY + 9) * HOUR,
                            (24 * DAY + 24) * HOUR,
                            (24 * DAY + 50) * HOUR,
                            GAP),
                    new Column.Nominal(0, 0, 0, 0, 1)));

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '~', textBlock = """
            colour = red                                    @ 0
            COLOUR == "RED"                                 @ 0
            colour is black and white and visits>1          @ 1
            colour is not known                             @ 2
            colour = #fff                                   @ 3
            colour != red                                   @ 123
            colour is not red                               @ 123
            colour not in {red; 'not known'}                @ 13
            colour in (red, black and white)                @ 01
            colour is missing                               @ 4
            colour is not missing                           @ 0123
            age_group=<=30                                  @ 0
            "age group" is one of [31..40, >40]             @ 12
            \u201CAge Group\u201D = O\u2019Neil             @ 3
            price (net) >= \u22121.5 & `Price (net)` < 1e3  @ 012
            (Price (net) \u2264 0) && (visits <> 1)         @ 1
            visits between 2 and 3, day > 2024-03-02        @ 2
            visits not between 2 and 3                      @ 03
            visits in (1,4,4)                               @ 03
            visits not in (1, 4)                            @ 12
            visits is not null and day is not missing       @ 0123
            day = 2024/3/2                                  @ 1
            seen = 2024-03-01                               @ 01
            seen <> 2024-03-02                              @ 013
            seen <= 2024-03-01                              @ 01
            seen > 2024-03-01 9:00                          @ 23
            """)
    void firesForTheRowsThatAConditionMeans(String condition, String rows) {
        try (Trial trial =
                trial("if " + condition + " then high earner\notherwise <=50K").param("conflicts", "vote")) {
            List<Map<String, Object>> scored = Trial.rows(
                    trial.apply(trial.mine(TABLE), TABLE, 2).part("rows").table());
            assertThat(IntStream.range(0, 5)
                            .filter(row -> scored.get(row).get("prediction").equals("high earner"))
                            .mapToObj(String::valueOf)
                            .collect(joining()))
                    .isEqualTo(rows);
            assertThat(scored).allMatch(row -> row.get("reason_2") == null);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFR1: IF Colour = Red AND visits > 0 THEN High Earner\r\nOTHERWISE <=50k\r\n",
                "# Who earns\n\n  R1 :\tcolour=red&visits>0=>high_earner // why\nelse: <=50K # the rest",
                "R1. When colour\u00A0is \u2018red\u2019, visits > 0, then income = \u201Chigh earner\u201D.\rdefault -> '<=50K';",
                "R1: if colour = red # first\n  and visits > 0\n  then class is high earner.\notherwise => income = <=50K",
                "R1) (colour = red) \u2227 (visits > 0) \u2192 (income = high earner)\ndefault: <=50K",
                "Our rules;;\nRule;Conditions;Class\nR1;colour=red & visits>0;high earner\n;;\notherwise;no rule fires;<=50K"
            })
    void readsRulesAsPeopleTypeThem(String rules) {
        try (Trial clean = trial("R1: if colour = red and visits > 0 then high earner\notherwise <=50K");
                Trial typed = trial(rules)) {
            assertThat(typed.mine(TABLE).model()).isEqualTo(clean.mine(TABLE).model());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '~', textBlock = """
            if color = red then <=50K                     @ 'color' is no input column. There are 'colour',
            if colour = rde then <=50K                    @ 'rde' is no label of 'colour'
            if colour = red then rich                     @ 'rich' is no class of 'income'
            if income = <=50K then <=50K                  @ 'income' is the target
            if colour = red                               @ 'then' and a class, but the line ends
            if colour = red then                          @ expected a class
            if colour red then <=50K                      @ expected a test
            if visits => 3 then <=50K                     @ expected a test
            if colour = then <=50K                        @ expected a value of 'colour'
            if then <=50K                                 @ expected a condition
            if colour > red then <=50K                    @ have no order
            if colour = red or visits > 1 then <=50K      @ cannot hold 'or'
            if not colour = red then <=50K                @ 'not' cannot stand before
            if colour = ? then <=50K                      @ colour is missing
            if colour = "red then <=50K                   @ never closed
            if (colour = red then <=50K                   @ closing bracket
            if colour in (red then <=50K                  @ closing bracket
            if visits > many then <=50K                   @ 'many' is not one
            if visits > NaN then <=50K                    @ 'NaN' is not one
            if visits > 1,000 then <=50K                  @ decimals or thousands
            if visits in (1,000) then <=50K               @ decimals or thousands
            if visits in (1,5; 2) then <=50K              @ decimals or thousands
            if visits = 9007199254740993 then <=50K       @ too large
            if visits between 3 and 2 then <=50K          @ lower end first
            if day > 03/04/2024 then <=50K                @ in the form 2024-03-31
            if day > 2024-02-30 then <=50K                @ in the form 2024-03-31
            if visits > 1 then <=50K else high earner     @ on a line of its own
            r1: if visits > 1 then <=50K                  @ line 1 is called 'r1' too
            otherwise high earner                         @ line 2 says already
            """)
    void refusesAMistakeWithItsLineAndCause(String rule, String cause) {
        try (Trial trial = trial("R1: if visits = 1 then <=50K\notherwise <=50K\n\n" + rule)) {
            assertThatThrownBy(() -> trial.run(TABLE))
                    .hasMessageStartingWith("Line 4 of the rules: ")
                    .hasMessageContaining(cause)
                    .hasNoCause();
        }
    }

    @Test
    void neverCrashesOnScrambledWords() {
        String[] words = {
            "if",
            "then",
            "and",
            "otherwise",
            "colour",
            "visits",
            "seen",
            "=",
            "<",
            "is",
            "not",
            "in",
            "between",
            "(",
            ")",
            ",",
            ":",
            "red",
            "1",
            "'",
            "\"\"",
            "#",
            "\n",
            "income",
            "<=50K"
        };
        Random random = new Random(1);
        try (Trial trial = trial("")) {
            Context context = trial.context();
            for (int attempt = 0; attempt < 2000; attempt++) {
                List<String> rule =
                        new ArrayList<>(List.of("R1 : if colour in ( red ) and visits < 1 then <=50K".split(" ", -1)));
                random.ints(1 + random.nextInt(4), 0, rule.size())
                        .forEach(place -> rule.set(place, words[random.nextInt(words.length)]));
                try {
                    new ExpertRules()
                            .run(
                                    TABLE,
                                    new ExpertRules.Params(String.join(" ", rule), ExpertRules.Conflicts.VOTE, false),
                                    context);
                } catch (RefusedException refusal) {
                    assertThat(refusal).hasMessageMatching("(Line \\d of the rules|expert-rules needs).*");
                }
            }
        }
    }

    private static Trial trial(String rules) {
        return new Trial(new ExpertRules()).param("rules", rules);
    }
}
