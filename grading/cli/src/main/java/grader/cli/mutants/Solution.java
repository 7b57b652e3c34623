package grader.cli.mutants;

import grader.cli.options.UserError;
import grader.cli.worker.Workers;
import grader.compile.Build;
import grader.lab.Lab;
import grader.mutation.Mutant;
import grader.mutation.Mutants;
import grader.results.SubmissionResult;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.score.Scorer;
import grader.session.Findings;
import grader.session.Grader;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.text.Language;
import grader.text.Messages;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Gatherers;

/** A submission that earns every point. It is compiled here for PIT, and runs in workers alone. */
final class Solution {
    private final Rubric rubric;
    private final List<SourceFile> files;
    private final Settings settings;
    private final Workers workers;
    private final Build build;

    Solution(Lab lab, Rubric rubric, List<SourceFile> files, long seed, Language language, Workers workers) {
        this.rubric = rubric;
        this.files = files;
        this.workers = workers;
        settings = new Settings(
                seed,
                language,
                rubric.exercises().stream().map(ExerciseSpec::id).toList());
        build = new Grader(lab, _ -> {}).compile(files, settings);
    }

    void requireRight(Path folder, Messages messages) {
        Findings findings = workers.grade(files, settings).orThrow();
        Rubric tested = rubric.keeping(_ -> true);
        SubmissionResult result = Scorer.score("", tested, settings.language(), findings, List.of(), List.of());
        if (!result.isFull()) {
            throw new UserError(messages.get("notRight", folder, result.points(), result.maxPoints()));
        }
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

    List<Mutant> survivorsAmong(List<Mutant> mutants) {
        return mutants.stream()
                .map(mutant -> Map.entry(mutant, mutant.bytes().get()))
                .gather(Gatherers.mapConcurrent(
                        2 * Workers.byDefault(),
                        changed ->
                                Optional.of(changed.getKey()).filter(mutant -> survives(mutant, changed.getValue()))))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Only the exercises of its file are graded; all of them, for a file that they share. */
    private boolean survives(Mutant mutant, byte[] bytes) {
        var only = new Settings(settings.seed(), settings.language(), exercisesIn(mutant.file()));
        return workers.tryMutant(files, only, mutant.className(), bytes).orThrow().checks().values().stream()
                .allMatch(verdict -> verdict.failure() == null);
    }

    private List<String> exercisesIn(SourceFile file) {
        return rubric.exercises().stream()
                .filter(exercise -> exercise.ownClasses().stream()
                        .anyMatch(name -> build.programs().values().stream()
                                .anyMatch(
                                        program -> file.equals(program.origins().get(name)))))
                .map(ExerciseSpec::id)
                .toList();
    }
}
