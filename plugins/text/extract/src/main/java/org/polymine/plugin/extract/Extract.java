package org.polymine.plugin.extract;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Column;
import org.polymine.api.ColumnName;
import org.polymine.api.Context;
import org.polymine.api.Derivation;
import org.polymine.api.Deriver;
import org.polymine.api.Descriptor;
import org.polymine.api.Drawing;
import org.polymine.api.Field;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.Transform;
import org.polymine.kernels.prepare.NewNames;
import org.polymine.kernels.stored.Packer;
import org.polymine.kernels.stored.Unpacker;
import org.polymine.kernels.text.TextColumns;
import org.polymine.kernels.words.Listing;
import org.polymine.kernels.words.Phrases;

/**
 * Information extraction by hand-written patterns and word lists (Appelt and Israel 1999): a column for each. Nothing but the
 * categories of a pattern is learned. A dictionary takes time linear in the text, whatever its size.
 */
@Component
public final class Extract implements Algorithm<Extract.Params> {
    private static final int FORMAT = 1;

    /** What a column holds. */
    public enum Output {
        FIRST,
        ALL,
        COUNT,
        NUMBER
    }

    /** With neither patterns nor a dictionary, it uses all the built-in patterns. */
    public record Params(
            @Param(help = TextColumns.HELP) List<ColumnName> columns,

            @Param(
                    help =
                            "A line for each column, as in order = #(\\d+), where a group picks the part to keep. The names email, url, phone, money, date and number need no expression.")
            @Nullable
            String patterns,

            @Param(
                    help =
                            "A line for each column, as in colour = red, navy blue|navy, where spellings after a bar count as the first.")
            @Nullable
            String dictionary,

            @Param(
                    help =
                            "What a column holds: the first match as a category, all as text, how many, or the first as a number. A name such as order:count has its own.",
                    defaultValue = "first")
            Output output,

            @Param(
                    help = "Whether a pattern tells capitals from small letters. A dictionary never does.",
                    defaultValue = "false",
                    advanced = true)
            boolean matchCase) {}

    private record Made(Field field, Column values, Output output) {
        IntStream matchedRows() {
            return IntStream.range(0, values.size())
                    .filter(row ->
                            output == Output.COUNT ? ((Column.Whole) values).get(row) > 0 : !values.isMissing(row));
        }
    }

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "extract",
                "Extraction",
                "Pulls codes, amounts, addresses and listed words out of text, into columns.",
                MiningFunction.PREPARATION,
                TextColumns.capabilities(),
                "D. E. Appelt and D. J. Israel, Introduction to information extraction technology, IJCAI 1999");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        List<String> notes = new ArrayList<>();
        List<Rule> rules = Rules.read(params);
        List<Field> texts = TextColumns.choose(input, params.columns(), notes::add);
        Packer stored = new Packer();
        rules.forEach(rule -> rule.write(stored));
        NewNames names = new NewNames(input.schema());
        List<Transform.Change> changes = new ArrayList<>();
        List<Made> made = new ArrayList<>();
        for (Field text : texts) {
            List<String> values = TextColumns.texts(input, text.name());
            List<Field> outputs = new ArrayList<>();
            for (Rule rule : rules) {
                Extractor extractor = new Extractor(rule);
                List<List<String>> matches = extractor.matches(values, context);
                Field field = extractor.field(
                        names.claim(texts.size() == 1 ? rule.name() : text.name() + "_" + rule.name()), matches, notes);
                outputs.add(field);
                made.add(new Made(field, extractor.column(field, matches), rule.output()));
            }
            TextColumns.changes(descriptor().id(), text, outputs, FORMAT, stored.bytes())
                    .forEach(changes::add);
        }
        Table rows = new Table(
                new Schema(Stream.concat(
                                input.schema().fields().stream(), made.stream().map(Made::field))
                        .toList()),
                Stream.concat(input.columns().stream(), made.stream().map(Made::values))
                        .toList());
        return Result.of("rows", new Report(rows))
                .with(
                        "matches",
                        new Listing<>(made)
                                .text("column", one -> one.field().name())
                                .whole("rows", one -> one.matchedRows().count())
                                .text(
                                        "example",
                                        one -> one.matchedRows()
                                                .mapToObj(row -> TextColumns.texts(
                                                                rows.select(new int[] {row}),
                                                                one.field().name())
                                                        .get(0))
                                                .findFirst()
                                                .orElse(""))
                                .report()
                                .drawn(new Drawing.Bars("Rows with a match", "column", List.of("rows"))))
                .with("transform", new Transform(changes))
                .withWarnings(notes)
                .withWarnings(Phrases.about(
                        made.stream()
                                .filter(one -> one.matchedRows().findAny().isEmpty())
                                .map(Made::field)
                                .toList(),
                        "has no match in any row.",
                        "have no match in any row."));
    }

    @Override
    public Deriver open(Derivation derivation) {
        Unpacker stored = new Unpacker(derivation, FORMAT);
        List<Extractor> extractors = derivation.outputs().stream()
                .map(output -> new Extractor(Rule.read(stored)))
                .toList();
        return (rows, context) -> {
            List<String> texts =
                    TextColumns.texts(rows, derivation.inputs().get(0).name());
            return IntStream.range(0, extractors.size())
                    .mapToObj(index -> extractors
                            .get(index)
                            .column(
                                    derivation.outputs().get(index),
                                    extractors.get(index).matches(texts, context)))
                    .toList();
        };
    }
}
