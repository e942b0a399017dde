package org.polymine.warehouse.read;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the separator of a file for which none is given. */
final class Separators {
    /** A tie goes to the earlier one: commas also turn up inside numbers and sentences. */
    private static final List<Character> CANDIDATES = List.of('\t', ';', ',', '|');

    private static final Pattern DECLARATION = Pattern.compile("(?i)\"?sep=(.)\"?[,;\t ]*");

    private final TextFile file;
    private final int quote;
    private final long skipLines;

    private Separators(TextFile file, int quote, long skipLines) {
        this.file = file;
        this.quote = quote;
        this.skipLines = skipLines;
    }

    static Dialect dialect(TextFile file, ReadOptions options, boolean baskets) {
        String quoteName = options.toMap().getOrDefault("quote", "\"");
        int quote = quoteName.equals("none") ? Dialect.NO_QUOTE : quoteName.charAt(0);
        Matcher declaration = DECLARATION.matcher(firstLine(file));
        boolean declared = declaration.matches();
        long skipLines =
                Math.max(declared ? 1 : 0, Long.parseLong(options.toMap().getOrDefault("skip-lines", "0")));
        String given = options.get("separator");
        char separator;
        if (given != null) {
            separator = ReadOptions.separatorCharacter(given);
        } else if (declared) {
            separator = declaration.group(1).charAt(0);
        } else {
            Separators guess = new Separators(file, quote, skipLines);
            separator = baskets ? guess.ofBaskets() : guess.ofTable();
        }
        if (separator == quote) {
            throw file.refuse("has the same character as separator and quote mark. Give --separator or --quote.");
        }
        return new Dialect(separator, quote, skipLines);
    }

    private static String firstLine(TextFile file) {
        try (Characters in = new Characters(file)) {
            StringBuilder line = new StringBuilder();
            in.readLine(line);
            return line.toString();
        }
    }

    private char ofBaskets() {
        char best = best(Sample::splitShare);
        return sample(best).splitShare() == 0 && sample(' ').splitShare() > 0 ? ' ' : best;
    }

    private char ofTable() {
        char best = best(Sample::evenShare);
        Sample sample = sample(best);
        if (sample.evenShare() == 0) {
            Sample spaced = sample(' ');
            return (spaced.evenShare() == 1 && isSpacedTable(spaced)) || areSpacedItems(spaced) ? ' ' : ',';
        }
        boolean oneName = sample.rows().get(0).size() == 1;
        if (best == ',' && oneName && isColumnOfNumbers(sample(';'))) {
            return ';';
        }
        // One bar or semicolon in a single column of words does not make it a table.
        return oneName && sample.evenShare() < 0.5 && !sample.afterBlank().contains(true) ? ',' : best;
    }

    /** Tells columns of numbers from a single column of names or dates. */
    private boolean isSpacedTable(Sample spaced) {
        Sample lines = sample(',');
        Row last = lines.rows().isEmpty()
                ? new Row(file)
                : lines.rows().get(lines.rows().size() - 1);
        return spaced.rows().size() > 1
                && !Heading.isValue(last.cell(0))
                && spaced.rows().stream().skip(1).allMatch(Heading::hasValue);
    }

    /** Such a file is split, so that it is refused as ragged with advice and not read as a column of words. */
    private static boolean areSpacedItems(Sample spaced) {
        return spaced.splitShare() > 0.5
                && spaced.rows().stream().flatMap(row -> row.texts().stream()).allMatch(text -> text.matches("[0-9]+"));
    }

    private static boolean isColumnOfNumbers(Sample lines) {
        NumberText number = new NumberText();
        return lines.rows().stream()
                .skip(1)
                .allMatch(row -> row.size() == 1
                        && (row.isMissing(0) || MissingMarks.contains(row.cell(0)) || number.scan(row.cell(0), ',')));
    }

    private char best(ToDoubleFunction<Sample> score) {
        char best = ',';
        double bestScore = 0;
        for (char candidate : CANDIDATES) {
            double candidateScore = score.applyAsDouble(sample(candidate));
            if (candidateScore > bestScore) {
                best = candidate;
                bestScore = candidateScore;
            }
        }
        return best;
    }

    private Sample sample(char separator) {
        return Sample.of(file, new Dialect(separator, quote, skipLines));
    }
}
