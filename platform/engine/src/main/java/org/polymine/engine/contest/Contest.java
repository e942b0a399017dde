package org.polymine.engine.contest;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Capability;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.RefusedException;
import org.polymine.api.Table;
import org.polymine.engine.evaluate.EvaluationReport;
import org.polymine.engine.evaluate.Fold;
import org.polymine.engine.evaluate.FoldResult;
import org.polymine.engine.evaluate.Folds;
import org.polymine.engine.evaluate.HeldOut;
import org.polymine.engine.evaluate.Measure;
import org.polymine.engine.evaluate.Stakes;
import org.polymine.engine.evaluate.TestRows;
import org.polymine.engine.evaluate.TimeOrder;
import org.polymine.engine.evaluate.Trainer;
import org.polymine.engine.evaluate.Validation;
import org.polymine.engine.input.Aim;
import org.polymine.engine.input.Examples;
import org.polymine.engine.method.Library;
import org.polymine.engine.method.MethodInfo;
import org.polymine.engine.method.PluginRef;
import org.polymine.engine.method.Recipe;
import org.polymine.engine.mine.Fit;
import org.polymine.engine.mine.Learner;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.score.ModelSize;
import org.polymine.engine.score.Pipeline;
import org.polymine.engine.score.Scorer;
import org.polymine.engine.work.RunContext;

/**
 * The compare step. Some rows are set aside first. On the rest, every method races with its defaults, and then those that
 * are left race with other settings. The winner is measured on the rows that were set aside, and then fitted on all.
 */
public final class Contest {
    private static final double SET_ASIDE = 0.2;
    private static final int MAX_VARIANTS = 4;

    /** The rest of the budget is for starting, reading and writing. */
    private static final double SHARE_OF_BUDGET = 0.85;

    private static final long NANOS_BETWEEN_REPORTS = 250_000_000;

    /** What a contest needs of its data. */
    public static final Descriptor DESCRIPTOR =
            new Descriptor("compare", "", "", MiningFunction.PREDICTION, EnumSet.allOf(Capability.class), "");

    private final Rules rules;
    private final Library library;
    private final RunContext context;
    private final Listener listener;
    private final long start = System.nanoTime();
    private final List<Entry> entries = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> unsuited = new ArrayList<>();
    private final List<Recipe> entrants;
    private final Validation validation;
    private final Examples all;
    private final Examples choosing;
    private final Examples setAside;
    private final Stakes stakes;
    private final List<Fold> folds;
    private final Ranks ranks;
    private long lastReport = start;

    /** Hears of the leaderboard a few times a second. */
    public interface Listener {
        void standings(Measure measure, List<Standing> standings);
    }

    /** {@code testData} finds the rows that the rules name. */
    public Contest(
            Rules rules,
            List<Recipe> entrants,
            Table data,
            Function<String, Table> testData,
            Library library,
            RunContext context,
            Listener listener) {
        this.rules = rules;
        this.library = library;
        this.context = context;
        this.listener = listener;
        this.entrants = entrants;
        TimeOrder order = TimeOrder.of(preparing(entrants, library), data, rules.validation(), context, warnings::add);
        this.validation = order.validation();
        this.all = Examples.of(order.data(), DESCRIPTOR, rules.aim(), warnings::add);
        if (rules.test() != null) {
            this.choosing = all;
            this.setAside = TestRows.matched(all, testData.apply(rules.test()), DESCRIPTOR, warnings::add);
        } else {
            Fold split = Folds.of(all, validation.asHoldOut(SET_ASIDE), context.branch(-1, fraction -> {}))
                    .get(0);
            this.choosing = all.select(split.trainingRows());
            this.setAside = all.select(split.testRows());
        }
        this.stakes = rules.goal().on(all);
        this.folds = Folds.of(choosing, validation, context);
        this.ranks = new Ranks(
                rules.measureFor(all.target().field(), stakes),
                new CorrectedTest(folds.stream()
                        .mapToDouble(fold -> (double) fold.testRows().length / fold.trainingRows().length)
                        .average()
                        .orElseThrow()));
    }

    /** One learner for each different preparation. */
    private static List<Learner> preparing(List<Recipe> entrants, Library library) {
        Map<List<Object>, Learner> learners = new LinkedHashMap<>();
        for (Recipe recipe : entrants) {
            try {
                Learner learner = new Learner(recipe, library);
                learners.putIfAbsent(List.of(recipe.prepare(), learner.aim()), learner);
            } catch (RefusedException namedLater) {
                // Its refusal goes on the leaderboard when it enters.
            }
        }
        return List.copyOf(learners.values());
    }

    public Outcome run() {
        entrants.forEach(this::enter);
        if (!unsuited.isEmpty()) {
            warnings.add("Not entered, since the task is "
                    + Aim.of(all.target().field()).id() + ": " + String.join(", ", unsuited) + ".");
        }
        Race race = new Race(entries, folds, ranks, this::judge, this::secondsLeft, context, this::tick);
        race.run();
        race.giveSecondChances(0.5);
        ranks.finishers(entries).forEach(entry -> variants(entry.recipe()).forEach(this::enter));
        race.run();
        race.giveSecondChances(1);
        // One that fails in its last fits costs only its own place, too.
        for (List<Entry> left = ranks.finishers(entries); !left.isEmpty(); left = ranks.finishers(entries)) {
            Optional<Outcome> outcome = conclude(left.get(0), ranks.simplest(entries, left.get(0)));
            if (outcome.isPresent()) {
                return outcome.get();
            }
        }
        throw noWinner();
    }

    /** A method of the other task does not fit, and is named in a note instead. */
    private void enter(Recipe recipe) {
        Entry entry = new Entry(recipe);
        try {
            if (!Aim.of(all.target().field())
                    .suits(new Learner(recipe, library).descriptor().function())) {
                unsuited.add(recipe.algorithm());
                return;
            }
        } catch (RefusedException refusal) {
            entry.mark(Entry.Status.REFUSED, refusal.getMessage());
        }
        entries.add(entry);
    }

    /** Each changes one parameter that was not given, to a value that the method suggests. */
    private List<Recipe> variants(Recipe recipe) {
        return MethodInfo.of(library.algorithm(recipe.algorithm())).parameters().stream()
                .filter(parameter -> recipe.params().keySet().stream()
                        .noneMatch(given -> given.replace('_', '-').equalsIgnoreCase(parameter.name())))
                .flatMap(parameter -> parameter.search().stream()
                        .filter(value -> !value.equals(parameter.defaultValue()))
                        .map(value -> {
                            Map<String, String> params = new LinkedHashMap<>(recipe.params());
                            params.put(parameter.name(), value);
                            return new Recipe(recipe.algorithm(), params, recipe.prepare());
                        }))
                .limit(MAX_VARIANTS)
                .toList();
    }

    private Race.Mark judge(Recipe recipe, Fold fold, RunContext own) {
        Trainer trainer = trainer(recipe);
        Pipeline model = requireNonNull(
                trainer.fit(choosing.select(fold.trainingRows()), own).model());
        Examples test = choosing.select(fold.testRows());
        double score = HeldOut.of(test, trainer.learner().scorer(model, own).predict(test.table()))
                .measure(ranks.measure(), stakes);
        // Never to predict the class must not pass for precision.
        return new Race.Mark(
                Double.isNaN(score) && ranks.measure() == Measure.PRECISION ? 0 : score,
                ModelSize.of(model.predictive().orElseThrow()));
    }

    private Trainer trainer(Recipe recipe) {
        return new Trainer(new Learner(recipe, library), stakes, validation);
    }

    /** A last fit, with what it did on the rows that were set aside; one on all rows has nothing to show. */
    private record Final(Fit fit, @Nullable FoldResult result) {}

    /** Empty where a proposal has failed, and is out. */
    private Optional<Outcome> conclude(Entry best, Entry simplest) {
        Entry picked = rules.pick() == Rules.Pick.BEST ? best : simplest;
        Map<Entry, Final> judged = new HashMap<>();
        Map<Entry, Final> whole = rules.test() == null ? new HashMap<>() : judged;
        List<Slots.Job<Final>> jobs = new ArrayList<>();
        if (rules.test() == null) {
            jobs.add(finalJob(picked, own -> new Final(trainer(picked.recipe()).fit(all, own), null), whole));
        }
        Stream.of(best, simplest)
                .distinct()
                .forEach(entry -> jobs.add(finalJob(entry, own -> onSetAside(entry.recipe(), own), judged)));
        Slots.run(jobs, context, this::tick);
        if (best.status() != Entry.Status.FINISHED || simplest.status() != Entry.Status.FINISHED) {
            return Optional.empty();
        }
        listener.standings(ranks.measure(), ranks.standings(entries));
        Function<Entry, FoldResult> result =
                entry -> requireNonNull(requireNonNull(judged.get(entry)).result());
        Fit kept = requireNonNull(whole.get(picked)).fit();
        Outcome report = new EvaluationReport(List.of(result.apply(picked)), stakes, validation)
                .outcome(PluginRef.parse(picked.recipe().algorithm()).id(), List.of());
        Leaderboard board = new Leaderboard(
                ranks,
                entries,
                best,
                simplest,
                entry -> result.apply(entry).heldOut().measure(ranks.measure(), stakes));
        return Optional.of(
                board.outcome(report, kept, picked, all.table().rows(), Slots.secondsSince(start), warnings));
    }

    private Final onSetAside(Recipe recipe, RunContext own) {
        Trainer trainer = trainer(recipe);
        Fit fit = trainer.fit(choosing, own);
        Scorer scorer = trainer.learner().scorer(requireNonNull(fit.model()), own);
        return new Final(fit, FoldResult.of(1, "set aside", choosing, setAside, fit, scorer, stakes));
    }

    /** The budget does not cut these short, since there would be no winner; the limit is against a hang. */
    private Slots.Job<Final> finalJob(Entry entry, Function<RunContext, Final> work, Map<Entry, Final> into) {
        return new Slots.Job<>(folds.size(), () -> Math.max(secondsLeft(), 10 + 20 * entry.pace()), work, ending -> {
            Final value = ending.value();
            if (value == null) {
                entry.mark(ending.status(), ending.message());
            } else {
                into.put(entry, value);
            }
        });
    }

    private RefusedException noWinner() {
        if (entries.isEmpty()) {
            return new RefusedException(
                    "None of these methods does " + Aim.of(all.target().field()).id() + ".");
        } else if (entries.stream().anyMatch(entry -> entry.status() == Entry.Status.FINISHED)) {
            return new RefusedException("The measure " + ranks.measure().id() + " is undefined in every fold, as where"
                    + " each has one value of the target. Choose another measure, or fewer folds.");
        }
        return new RefusedException("No method finished. "
                + ranks.standings(entries).stream()
                        .limit(3)
                        .map(standing -> standing.method() + ": " + standing.status() + ". "
                                + requireNonNullElse(standing.note(), ""))
                        .collect(joining(" ")));
    }

    private double secondsLeft() {
        return SHARE_OF_BUDGET * rules.budget().toMillis() / 1000 - Slots.secondsSince(start);
    }

    private void tick() {
        if (System.nanoTime() - lastReport >= NANOS_BETWEEN_REPORTS) {
            lastReport = System.nanoTime();
            context.progress(
                    Slots.secondsSince(start) * 1000 / (double) rules.budget().toMillis());
            listener.standings(ranks.measure(), ranks.standings(entries));
        }
    }
}
