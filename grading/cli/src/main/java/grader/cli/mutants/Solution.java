package grader.cli.mutants;

import static java.util.Objects.requireNonNull;

import grader.compile.Build;
import grader.compile.Builder;
import grader.compile.Steps;
import grader.results.SubmissionResult;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.score.Scorer;
import grader.session.Grader;
import grader.session.RubricBlueprint;
import grader.session.Settings;
import grader.source.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A submission that earns every point, compiled once. It is the instructor's own, so it is graded in this JVM. */
final class Solution {
    private final Grader grader = new Grader(step -> {
        throw new Exhausted();
    });
    private final Rubric rubric;
    private final Settings settings;
    private final Build build;

    Solution(List<SourceFile> files, Rubric rubric, Settings settings) {
        this.rubric = rubric;
        this.settings = settings;
        build = RubricBlueprint.build(new Builder(), files, rubric, settings.language(), new Steps() {
            @Override
            public <T> Optional<T> run(String key, Supplier<T> work) {
                return Optional.of(work.get());
            }
        });
    }

    SubmissionResult grade() {
        return Scorer.score("", rubric, settings.language(), grader.grade(build, settings), List.of(), List.of());
    }

    /** The files of the chosen exercises and, when all are chosen, those that they share. */
    List<SourceFile> files() {
        return build.sources().stream()
                .filter(file -> rubric.exercises().equals(rubric.lab())
                        || !exercisesIn(file).isEmpty())
                .toList();
    }

    List<Mutant> mutantsOf(SourceFile file) {
        return build.programs().values().stream()
                .filter(program -> program.origins().containsValue(file))
                .findFirst()
                .map(program -> Mutants.of(program, file))
                .orElse(List.of());
    }

    /** Only the exercise of its file is graded; all of them, for a file that they share. */
    boolean survives(Mutant mutant) {
        var only = new Settings(settings.seed(), settings.language(), exercisesIn(mutant.file()));
        try {
            return grader.grade(mutant.applyTo(build), only).checks().values().stream()
                    .allMatch(verdict -> verdict.failure() == null);
        } catch (Exhausted killed) {
            return false;
        }
    }

    private List<String> exercisesIn(SourceFile file) {
        return rubric.exercises().stream()
                .filter(exercise -> file.equals(requireNonNull(build.programs().get(exercise.id()))
                        .origins()
                        .get(exercise.className().replace('.', '/'))))
                .map(ExerciseSpec::id)
                .toList();
    }

    private static final class Exhausted extends RuntimeException {}
}
