package org.polymine.web.internal.console.comparison;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.Route;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.service.comparison.Comparison;
import org.polymine.service.comparison.Comparison.Input;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunQuery;
import org.polymine.service.run.RunState;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.Notice;
import org.polymine.web.internal.console.widget.TableColumn;
import org.polymine.web.internal.console.widget.Terms;

/** What differed between two runs, going in and coming out. */
@Route(value = "compare/:before(\\d{1,18})/:after(\\d{1,18})", layout = Frame.class)
public final class ComparisonView extends View {
    private static final long serialVersionUID = 1;
    private static final int RUNS_OFFERED = 1_000;

    @Override
    protected void build() {
        RunInfo before = run("before");
        RunInfo after = run("after");
        header(tr("Compare runs")).within(tr("Run {0}", after.id()), Addresses.run(after.id()));
        List<RunInfo> recent = access.runs().list(access.caller(), RunQuery.ALL, 0, RUNS_OFFERED);
        Div body = Markup.div("stack", Markup.hint(tr("Comparing…")));
        add(
                Markup.div(
                        "filters run-pickers",
                        picker(tr("Before"), before, recent, id -> Addresses.comparison(id, after.id())),
                        picker(tr("After"), after, recent, id -> Addresses.comparison(before.id(), id))),
                body);
        new Background(body)
                .run(
                        () -> access.comparisons().compare(access.caller(), before.id(), after.id()),
                        comparison -> show(comparison, body),
                        reason -> Markup.replace(body, Notice.error().say(reason)));
    }

    private RunInfo run(String parameter) {
        return access.runs()
                .get(access.caller(), Long.parseLong(parameter(parameter)))
                .run();
    }

    private static Component picker(
            String label, RunInfo chosen, List<RunInfo> recent, Function<Long, String> address) {
        ComboBox<RunInfo> picker = new ComboBox<>(label);
        picker.setItemLabelGenerator(run -> tr("Run {0}", run.id()) + " · "
                + (run.replayOf() == null ? run.task() : tr("{0}, repeating {1}", run.task(), run.replayOf()))
                + (run.state() == RunState.SUCCEEDED
                        ? ""
                        : " · " + Terms.word(run.state().id())));
        picker.setItems(Stream.concat(
                        Stream.of(chosen),
                        recent.stream()
                                .filter(run ->
                                        run.id() != chosen.id() && run.state().hasEnded()))
                .sorted(Comparator.comparingLong(RunInfo::id).reversed())
                .toList());
        picker.setValue(chosen);
        picker.addValueChangeListener(
                event -> picker.getOptionalValue().ifPresent(run -> Addresses.open(address.apply(run.id()))));
        return picker;
    }

    private void show(Comparison comparison, Div body) {
        if (comparison.before() == comparison.after()) {
            Markup.replace(body, Notice.info().say(tr("Choose another run to compare with.")));
            return;
        }
        Markup.replace(
                body,
                comparison.equal()
                        ? Notice.success().say(tr("The results are equal."))
                        : Notice.warning().say(comparison.changes()),
                inputs(comparison));
        comparison.steps().forEach(step -> body.add(new StepChanges(access, comparison, step)));
    }

    private static Component inputs(Comparison comparison) {
        if (comparison.inputs().isEmpty()) {
            return Markup.card(
                    tr("Going in"), Markup.hint(tr("The data, plugins, parameters and seed were the same.")));
        }
        DataTable<Input> table = new DataTable<>(
                tr("Going in"),
                List.of(
                        TableColumn.of(tr("What"), input -> Markup.span("badge", Terms.word(input.kind()))),
                        TableColumn.text(tr("Where"), Input::subject),
                        TableColumn.of(tr("Run {0}", comparison.before()), input -> side(input.before())),
                        TableColumn.of(tr("Run {0}", comparison.after()), input -> side(input.after()))));
        return Markup.card(tr("Going in"), table.show(comparison.inputs()));
    }

    static Component side(@Nullable String value) {
        return value == null ? Markup.span("missing", tr("none")) : new Text(value);
    }
}
