package org.polymine.cli.file;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Table;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.OutputFile;
import org.polymine.cli.terminal.Reading;
import org.polymine.cli.terminal.ResultFiles;
import org.polymine.engine.evaluate.Evaluation;
import org.polymine.engine.evaluate.Validation;
import org.polymine.engine.mine.Learner;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.work.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Measure a classifier on rows that it was not fitted on.", sortOptions = false)
public final class EvaluateCommand implements Callable<Integer> {
    private final Installation installation;

    @Mixin
    RecipeArguments arguments = new RecipeArguments();

    @Option(names = "--folds", paramLabel = "N", description = "Stratified folds (default: 10).")
    @Nullable
    Integer folds;

    @Option(names = "--repeats", paramLabel = "N", description = "Times to deal the folds afresh (default: 1).")
    @Nullable
    Integer repeats;

    @Option(names = "--fold-column", paramLabel = "COL", description = "Take the folds from this column.")
    @Nullable
    String foldColumn;

    @Option(names = "--test", paramLabel = "FILE", description = "Fit on all rows, and measure on this file.")
    @Nullable
    String test;

    @Option(names = "--out", paramLabel = "RESULT", description = "Save the result as one file, for show.")
    @Nullable
    Path out;

    @Mixin
    Output output = new Output();

    @Mixin
    Reading reading = new Reading();

    @Mixin
    Computing computing = new Computing();

    public EvaluateCommand(Installation installation) {
        this.installation = installation;
    }

    @Override
    public Integer call() throws IOException {
        Validation validation = Validation.of(folds, repeats, foldColumn, test);
        List<Path> inputs = test == null ? List.of(arguments.file) : List.of(arguments.file, Path.of(test));
        OutputFile resultFile = out == null ? null : OutputFile.checked(out, inputs);
        Learner learner = new Learner(arguments.recipe(), computing.library(installation));
        Evaluation.requireClassifier(learner.descriptor());
        Table data = arguments.read(reading, learner.descriptor());
        try (Workspace workspace = computing.workspace(installation);
                ResultFiles files = new ResultFiles(installation)) {
            Outcome outcome = Evaluation.evaluate(
                    learner,
                    data,
                    validation,
                    file -> reading.openFor(data.schema().fields(), Path.of(file))
                            .load(),
                    workspace.context(computing.seed(), fraction -> {}));
            if (resultFile != null) {
                files.save(outcome, resultFile);
            }
            output.print(outcome);
        }
        return 0;
    }
}
