package org.polymine.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Shows that each of the kit's checks can fail: a sound jar passes it, and one with the matching fault does not. */
class ConformanceKitTest {
    private record Catch(String check, String message) {}

    private static final Map<Fault, Catch> CAUGHT_BY = Map.ofEntries(
            entry(Fault.NO_CITATION, new Catch("describesItself", "citation")),
            entry(Fault.WORSE_THAN_GUESSING, new Catch("givesAResultForTypicalData", "against guessing")),
            entry(Fault.NEEDS_THE_TEST_CLASS_PATH, new Catch("givesAResultForTypicalData", "NoClassDefFoundError")),
            entry(Fault.NEEDS_TWO_ROWS, new Catch("namesAnOutcomeForDegenerateData", "With one row")),
            entry(Fault.TRIPS_ON_GAPS, new Catch("learnsFromMissingValues", "With some missing values")),
            entry(Fault.SCORES_GAPS_AS_NAN, new Catch("scoresMissingValues", "it gave [NaN")),
            entry(
                    Fault.INDEXES_BY_MISSING_CODE,
                    new Catch("scoresAnUnseenCategoryAsMissing", "With scoring unseen categories")),
            entry(Fault.IGNORES_WEIGHTS, new Catch("usesWeights", "weighted up")),
            entry(Fault.READS_BY_POSITION, new Catch("takesColumnsInAnyOrder", "With reversed columns")),
            entry(Fault.DEPENDS_ON_BATCH, new Catch("scoresEachRowOnItsOwn", "among others")),
            entry(Fault.EXPLAINS_ONE_ROW, new Catch("givesReasons", "for every row")),
            entry(Fault.DIVIDES_BY_PARAMETER, new Catch("runsOrRefusesAtTheEndsOfItsRanges", "With divisor = 0")),
            entry(Fault.DRAWS_NOTHING, new Catch("drawsItsResult", "Report.drawn")),
            entry(Fault.BLAMES_THE_WRONG_COLUMN, new Catch("ranksAStrayRowFirstAndSaysWhy", "its first reason")),
            entry(Fault.NEVER_CHECKS, new Catch("stopsWhenCancelled", "calls of progress")),
            entry(Fault.SWALLOWS_CANCEL, new Catch("stopsWhenCancelled", "to raise a throwable")),
            entry(Fault.DEPENDS_ON_THREADS, new Catch("givesTheSameResultOnOneAndFourThreads", "on four threads")),
            entry(Fault.KEEPS_STATE, new Catch("keepsNothingFromOneRunToTheNext", "a second run")),
            entry(Fault.LEAVES_A_THREAD, new Catch("keepsNothingFromOneRunToTheNext", "a thread left running")),
            entry(Fault.MODEL_IN_A_FIELD, new Catch("opensAndScoresTheSameAfterSaving", "in a fresh copy")));

    private static final String COMPONENT = """
            <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="flawed">
              <service><provide interface="org.polymine.api.Algorithm"/></service>
              <implementation class="%s"/>
            </scr:component>
            """;

    @TempDir
    Path folder;

    private static Class<?> subjectOf(Fault fault) {
        return switch (fault) {
            case DRAWS_NOTHING -> FlawedFinders.Describer.class;
            case BLAMES_THE_WRONG_COLUMN -> FlawedFinders.Detector.class;
            default -> Flawed.class;
        };
    }

    private Path jarWith(Class<?> subject, Fault fault) throws IOException {
        Manifest manifest = new Manifest();
        Map.of(
                        "Manifest-Version",
                        "1.0",
                        "Bundle-ManifestVersion",
                        "2",
                        "Bundle-SymbolicName",
                        "flawed",
                        "Import-Package",
                        "org.polymine.api",
                        "Service-Component",
                        "flawed.xml")
                .forEach(manifest.getMainAttributes()::putValue);
        Path jar = folder.resolve(fault + ".jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                Stream<Path> classes = Files.list(Path.of("target/test-classes/org/polymine/testkit"))) {
            out.putNextEntry(new JarEntry("flawed.xml"));
            out.write(COMPONENT.replace("%s", subject.getName()).getBytes(UTF_8));
            out.putNextEntry(new JarEntry("fault.txt"));
            out.write(fault.name().getBytes(UTF_8));
            for (Path file : classes.filter(
                            file -> file.getFileName().toString().matches("(Flawed|Fault).*"))
                    .toList()) {
                out.putNextEntry(new JarEntry("org/polymine/testkit/" + file.getFileName()));
                Files.copy(file, out);
            }
        }
        return jar;
    }

    private static Stream<Method> checks() {
        return Stream.of(ConformanceKit.class.getDeclaredMethods())
                .filter(method -> method.isAnnotationPresent(Test.class));
    }

    private void check(String name, Path built) throws Throwable {
        ConformanceKit kit = new ConformanceKit() {
            @Override
            protected Path jar() {
                return built;
            }
        };
        Method check = checks().filter(method -> method.getName().equals(name))
                .findFirst()
                .orElseThrow();
        try {
            check.invoke(
                    kit,
                    Arrays.copyOf(
                            new Object[] {Files.createTempDirectory(folder, "check")}, check.getParameterCount()));
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        } finally {
            kit.closeTrials();
            Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> thread.getName().equals(Flawed.STRAY))
                    .forEach(Thread::interrupt);
        }
    }

    @Test
    void everyCheckHasAFaultThatFailsIt() {
        assertThat(CAUGHT_BY.values().stream().map(Catch::check))
                .containsAll(checks().map(Method::getName).toList());
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void findsTheFault(Fault fault) throws IOException {
        Catch expected = CAUGHT_BY.get(fault);
        Path sound = jarWith(subjectOf(fault), Fault.NONE);
        Path faulty = jarWith(subjectOf(fault), fault);
        assertThatCode(() -> check(expected.check(), sound)).doesNotThrowAnyException();
        assertThatThrownBy(() -> check(expected.check(), faulty))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(expected.message());
    }

    @Test
    void aJarThatPolymineWouldRefuseFailsWithTheReason() throws IOException {
        Path plain = folder.resolve("plain.jar");
        new JarOutputStream(Files.newOutputStream(plain), new Manifest()).close();
        assertThatThrownBy(() -> check("describesItself", plain))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("it is a plain jar");
    }
}
