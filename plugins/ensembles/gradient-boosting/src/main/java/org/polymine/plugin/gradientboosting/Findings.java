package org.polymine.plugin.gradientboosting;

import java.util.ArrayList;
import java.util.List;
import org.polymine.api.Field;
import org.polymine.api.Forest;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.kernels.trees.Sample;
import org.polymine.kernels.trees.TrainingSet;
import org.polymine.kernels.words.Listing;

/** Turns a booster's first rounds into a forest and its reports. */
final class Findings {
    private Findings() {}

    /** Takes the held-out loss before any round and after each, or none. */
    static Result of(Problem problem, Booster booster, int rounds, List<Double> heldOutLosses) {
        TrainingSet data = problem.data();
        List<Field> inputs = data.inputs();
        double[] gains = new double[inputs.size()];
        int[] tests = new int[inputs.size()];
        List<Forest.Member> members = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            List<SmallTree> trees = booster.trees(round);
            for (int score = 0; score < trees.size(); score++) {
                if (!trees.get(score).isLeaf()) {
                    Forest.Builder member = new Forest.Builder();
                    trees.get(score)
                            .addTo(member, problem.bins(), problem.loss().output(score), split -> {
                                int input = problem.bins().columns.get(split.column()).input;
                                gains[input] += split.gain();
                                tests[input]++;
                            });
                    members.add(member.build());
                }
            }
        }
        double allGains = Math.max(Double.MIN_NORMAL, Sample.sum(gains));
        Report importance = Listing.ofPositions(inputs.size())
                .text("column", input -> inputs.get(input).name())
                .number("importance", input -> gains[input] / allGains)
                .whole("tests", input -> tests[input])
                .reportByFalling("importance");
        return Result.of("importance", importance)
                .with("learning_curve", curve(booster.trainingLosses(), heldOutLosses, rounds, data.hasClasses()))
                .with(
                        "forest",
                        new Forest(
                                inputs,
                                data.target(),
                                problem.loss().starts(),
                                members,
                                problem.loss().link()))
                .withFigure("rounds", (long) rounds)
                .withWarnings(
                        members.isEmpty()
                                ? List.of(
                                        "No test with min-leaf rows on each side lowers the loss, so every row gets the same prediction.")
                                : List.of());
    }

    private static Report curve(List<Double> training, List<Double> heldOut, int rounds, boolean classes) {
        String measure = classes ? "log_loss" : "rmse";
        Listing<Integer> curve = Listing.ofPositions(Math.max(training.size(), heldOut.size()))
                .whole("round", round -> round)
                .number("training_" + measure, round -> shown(training, round, classes));
        if (!heldOut.isEmpty()) {
            curve.number("held_out_" + measure, round -> shown(heldOut, round, classes));
        }
        return curve.text("kept", round -> round <= rounds ? "yes" : "no").report();
    }

    private static double shown(List<Double> losses, int round, boolean classes) {
        return round >= losses.size() ? Double.NaN : classes ? losses.get(round) : Math.sqrt(losses.get(round));
    }
}
