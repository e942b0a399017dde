package org.polymine.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/**
 * One row of the table: a job, and the programs that do it, with Polymine first.
 *
 * @param name what {@code -Dcases} matches
 */
record Case(String name, List<Entrant> entrants) {
    static final String POLYMINE = "Polymine";
    static final String SMILE = "Smile";
    static final String WEKA = "Weka";
    static final String PYFIM = "PyFIM";
    static final String SCIKIT_LEARN = "scikit-learn";
    static final String LIGHTGBM = "LightGBM";

    /**
     * One way to do the job. Where a program has several, its fastest counts.
     *
     * @param method what to call this way in the table, or empty
     * @param tolerance by what share its answer may differ from Polymine's
     */
    record Entrant(String program, String method, double tolerance, Runner runner) {
        Entrant(String program, double tolerance, Runner runner) {
            this(program, "", tolerance, runner);
        }

        Entrant(String program, double tolerance, Loader loader) {
            this(program, tolerance, new InJava(loader));
        }
    }

    sealed interface Runner permits InJava, Python {}

    record InJava(Loader loader) implements Runner {}

    /** Reads the data into the program's own structures, off the clock. */
    interface Loader {
        Work load(Path data) throws Exception;
    }

    /** The timed work. What it returns is called off the clock, to read the answer and let go of the result. */
    interface Work {
        Callable<Answer> run() throws Exception;
    }

    /** A figure that every program must agree on, and a few words for the table. */
    record Answer(double checked, String description) {}

    static List<Case> all() {
        return Stream.of(
                        ItemsetCases.of("chess", "chess.dat", 1278),
                        ItemsetCases.of("mushroom", "mushroom.dat", 250),
                        ItemsetCases.of("T10I4D100K", "T10I4D100K.dat.gz", 10),
                        ItemsetCases.of("retail", "retail.dat.gz", 10),
                        TreeCases.all(),
                        List.of(KMeansCase.of()),
                        DiscoveryCases.all())
                .flatMap(List::stream)
                .toList();
    }
}
