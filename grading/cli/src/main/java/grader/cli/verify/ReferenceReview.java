package grader.cli.verify;

import static java.util.stream.Collectors.joining;

import grader.cli.worker.Workers;
import grader.compile.Compilation;
import grader.lab.Lab;
import grader.results.Failure;
import grader.results.GradedSource;
import grader.rubric.CheckSpec;
import grader.rubric.ExerciseSpec;
import grader.session.Findings;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Grades the reference on several seeds, and finds its lines that no test reaches. */
record ReferenceReview(Lab lab, List<SourceFile> reference, Workers workers, Messages messages) {
    static final int SEEDS = 5;

    List<Observation> observations() {
        List<Findings> runs = LongStream.rangeClosed(1, SEEDS)
                .boxed()
                .gather(Gatherers.mapConcurrent(
                        SEEDS,
                        seed -> workers.grade(reference, new Settings(seed, messages.language(), List.of()))
                                .orThrow()))
                .toList();
        var observations = new ArrayList<Observation>();
        // A defect that was found when the lab was compiled is not said twice.
        lab.rubric().checks().stream()
                .filter(check ->
                        lab.isSound() || failureOf(runs.getFirst(), check).isEmpty())
                .forEach(check -> IntStream.range(0, SEEDS)
                        .boxed()
                        .flatMap(run ->
                                failureOf(runs.get(run), check)
                                        .map(failure -> onSeed(check, run + 1, failure))
                                        .stream())
                        .findFirst()
                        .ifPresent(observations::add));
        for (ExerciseSpec exercise : lab.rubric().exercises()) {
            Compilation compilation = runs.getFirst().files().get(exercise.id());
            Failure warning = compilation == null ? null : compilation.failure();
            if (warning != null && exercise.compilationPoints().hundredths() > 0) {
                observations.add(new Observation(SkeletonReview.at(warning.location()) + warning.message(), true));
            }
        }
        runs.getFirst().sources().forEach(source -> unreached(source, runs).ifPresent(observations::add));
        return observations;
    }

    private Observation onSeed(CheckSpec check, int seed, Failure failure) {
        return new Observation(
                SkeletonReview.at(check.test().location()) + messages.get("seed", check.id(), seed, failure.message()),
                true);
    }

    private Optional<Observation> unreached(GradedSource source, List<Findings> runs) {
        var lines = new TreeSet<>(source.missedLines());
        runs.stream()
                .flatMap(run -> run.sources().stream())
                .filter(other -> other.path().equals(source.path()))
                .forEach(other -> lines.retainAll(other.missedLines()));
        return Optional.of(lines)
                .filter(missed -> !missed.isEmpty())
                .map(missed -> new Observation(
                        messages.get(
                                "unreached",
                                source.path(),
                                missed.stream().map(String::valueOf).collect(joining(", "))),
                        false));
    }

    private static Optional<Failure> failureOf(Findings findings, CheckSpec check) {
        return Optional.ofNullable(findings.checks().get(check.key())).map(Findings.Verdict::failure);
    }
}
