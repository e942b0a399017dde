package org.polymine.testkit;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Derivation;
import org.polymine.api.Deriver;
import org.polymine.api.Descriptor;
import org.polymine.api.Deviations;
import org.polymine.api.Drawing;
import org.polymine.api.MiningFunction;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Table;

/** Methods that predict nothing, with the fault that their jar names. */
public final class FlawedFinders {
    private FlawedFinders() {}

    public record Params() {}

    private abstract static class Finder implements Algorithm<Params> {
        final Fault fault = Flawed.faultOfJar();
        private final MiningFunction function;

        Finder(MiningFunction function) throws IOException {
            this.function = function;
        }

        @Override
        public Descriptor descriptor() {
            return new Descriptor(
                    "flawed", "Flawed", "Finds.", function, Set.of(Capability.NUMERIC_INPUTS), "Folklore.");
        }

        @Override
        public Class<Params> parameterType() {
            return Params.class;
        }
    }

    /** Shows its input. */
    public static final class Describer extends Finder {
        public Describer() throws IOException {
            super(MiningFunction.DESCRIPTION);
        }

        @Override
        public Result run(Table input, Params params, Context context) {
            Report rows = new Report(input);
            return Result.of(
                    "rows",
                    fault == Fault.DRAWS_NOTHING
                            ? rows
                            : rows.drawn(Drawing.Plot.of("Rows", "length", Drawing.Layer.dots("visits"))));
        }
    }

    /** Takes the length for the score. */
    public static final class Detector extends Finder {
        public Detector() throws IOException {
            super(MiningFunction.DEVIATION);
        }

        @Override
        public Result run(Table input, Params params, Context context) {
            return Result.of(
                    "model",
                    new Deviations(
                            new Derivation(
                                    "flawed",
                                    List.of(input.schema().field("length")),
                                    List.of(Deviations.SCORE),
                                    1,
                                    new byte[0]),
                            20));
        }

        @Override
        public Deriver open(Derivation derivation) {
            return new Deriver() {
                @Override
                public List<Column> derive(Table rows, Context context) {
                    return rows.columns();
                }

                @Override
                public List<List<String>> reasons(Table rows, int count, Context context) {
                    return Collections.nCopies(
                            rows.rows(), List.of(fault == Fault.BLAMES_THE_WRONG_COLUMN ? "visits" : "length"));
                }
            };
        }
    }
}
