package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Schema;
import org.polymine.api.Table;

/** Reads the rows of a source as a table: surveys them all, plans the columns, and keeps the rows if they fit. */
final class TableReader {
    private final Survey survey;
    private final ReadOptions options;
    private final Findings findings;

    private final @Nullable Schema existing;
    private final List<Request> requests;

    TableReader(RowSource source, ReadOptions options, @Nullable Schema existing, Findings findings, long memory) {
        List<Request> all = Request.of(source, options, existing);
        this.survey = new Survey(source, memory);
        this.options = options;
        this.findings = findings;

        this.existing = existing;
        // A separator at the end of every line makes a column with no name and no values.
        this.requests = all.stream()
                .filter(request -> request.named()
                        || request.wanted() != null
                        || survey.column(request.position()).evidence().values > 0
                        || (request.position() == 0 && all.size() == 1))
                .toList();
        if (requests.isEmpty()) {
            throw source.file().refuse("has no names and no values.");
        }
        survey.notes().forEach(findings::note);
        noteNewNames(source);
    }

    private void noteNewNames(RowSource source) {
        List<String> given = source.names();
        List<String> renamed = requests.stream()
                .filter(request -> !request.name().equals(Names.withPlainSpaces(given.get(request.position()))))
                .map(Request::name)
                .toList();
        if (!renamed.isEmpty() && !given.stream().allMatch(String::isEmpty)) {
            findings.note("Columns with a blank or repeated name were named " + Phrases.quoteAll(renamed) + ".");
        }
    }

    Survey survey() {
        return survey;
    }

    List<Request> requests() {
        return requests;
    }

    Dataset read() {
        return read(requests);
    }

    Dataset read(List<Request> columns) {
        if (existing != null) {
            List<String> extra = columns.stream()
                    .filter(request -> request.existing() == null)
                    .map(Request::name)
                    .toList();
            if (!extra.isEmpty()) {
                throw survey.source()
                        .file()
                        .refuse("has " + Phrases.quoteAll(extra)
                                + ", which the table lacks. Remove such columns, or import the file as a new table.");
            }
        }
        List<ColumnPlan> plans = new ArrayList<>(new Planner(survey, columns, findings).plan(options));
        if (existing != null) {
            Map<String, Integer> order = new HashMap<>();
            existing.fields().forEach(field -> order.put(field.name(), order.size()));
            plans.sort(
                    Comparator.comparing(plan -> order.getOrDefault(plan.field().name(), 0)));
        }
        if (!survey.keepsRows()) {
            findings.estimate(plans.stream().map(this::roughProfile).toList());
        }
        Dataset data =
                survey.keepsRows() ? decodeKept(plans) : new StreamedTable(survey.source(), plans, survey.rows());
        if (survey.source() instanceof DelimitedTable
                && options.get("totals") == null
                && survey.onlyLastRowIsUnlabelled()
                && endsWithSums(data)) {
            throw survey.source()
                    .file()
                    .refuse(
                            survey.lastLine(),
                            "the last row holds the sums of the rows above, and would be counted"
                                    + " as one more record. Give --totals drop to leave it out, or --totals keep if it is data.");
        }
        return data;
    }

    private ColumnProfile roughProfile(ColumnPlan plan) {
        ColumnSurvey column = survey.column(plan.source());
        return new ColumnProfile(
                plan.field().name(),
                column.missing() + (plan.field().type().isQuantity() ? column.evidence().marks : 0),
                column.distinct());
    }

    private Table decodeKept(List<ColumnPlan> plans) {
        BlockPass.Scanners scanners = new BlockPass.Scanners();
        List<Column> columns = new ArrayList<>();
        for (ColumnPlan plan : plans) {
            ColumnSurvey column = survey.column(plan.source());
            columns.add(plan.decodeKept(
                    Objects.requireNonNull(column.vocabulary()),
                    Objects.requireNonNull(column.takeEntries()),
                    scanners));
        }
        return new Table(new Schema(plans.stream().map(ColumnPlan::field).toList()), columns);
    }

    /** Whether the last row has nothing but numbers, most of which are the sum of the numbers above them. */
    private static boolean endsWithSums(Dataset data) {
        int width = data.schema().fields().size();
        double[] sums = new double[width];
        double[] last = new double[width];
        data.forEachBatch(batch -> {
            for (int i = 0; i < width; i++) {
                Column column = batch.columns().get(i);
                for (int row = 0; row < batch.rows(); row++) {
                    sums[i] += Double.isNaN(last[i]) ? 0 : last[i];
                    double notANumber = column.isMissing(row) ? Double.NaN : Double.POSITIVE_INFINITY;
                    last[i] = column instanceof Column.Quantity numbers ? numbers.number(row) : notANumber;
                }
            }
        });
        int balance = 0;
        for (int i = 0; i < width; i++) {
            if (Double.isInfinite(last[i])) {
                return false;
            }
            if (!Double.isNaN(last[i])) {
                balance += Math.abs(last[i]) > 1 && Math.abs(last[i] - sums[i]) <= 1e-4 * Math.abs(last[i]) ? 1 : -1;
            }
        }
        return data.rowCount() > 2 && balance > 0;
    }
}
