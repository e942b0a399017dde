package org.polymine.cli.file;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.engine.evaluate.Validation;
import picocli.CommandLine.Option;

/** The options that say how rows are held out. */
final class ValidationOptions {
    @Option(
            names = "--folds",
            paramLabel = "N",
            description = "Folds (default: 10; 5 in a contest or in order of time).")
    @Nullable
    Integer folds;

    @Option(names = "--repeats", paramLabel = "N", description = "Times to deal the rows afresh (default: 1).")
    @Nullable
    Integer repeats;

    @Option(
            names = "--hold-out",
            paramLabel = "SHARE",
            description = "In place of folds, test on this share, such as 0.3.")
    @Nullable
    Double holdOut;

    @Option(names = "--group-by", paramLabel = "COL", description = "Keep rows with one value of this column together.")
    @Nullable
    String groupBy;

    @Option(names = "--order-by", paramLabel = "COL", description = "Test on later rows than were learned from.")
    @Nullable
    String orderBy;

    @Option(names = "--fold-column", paramLabel = "COL", description = "Take the folds from this column.")
    @Nullable
    String foldColumn;

    @Option(names = "--test", paramLabel = "FILE", description = "Fit on all rows, and measure on this file.")
    @Nullable
    String test;

    Validation.Choices choices(@Nullable String testData) {
        return new Validation.Choices(folds, repeats, holdOut, groupBy, orderBy, foldColumn, testData);
    }

    /** All that the command reads. */
    List<Path> files(Path data) {
        return test == null ? List.of(data) : List.of(data, Path.of(test));
    }
}
