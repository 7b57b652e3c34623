package grader.cli.run;

import grader.cli.options.ExerciseOption;
import grader.cli.options.LabOption;
import grader.cli.options.UserError;
import grader.cli.results.LabOutline;
import grader.cli.results.Results;
import grader.cli.worker.StartupCache;
import grader.cli.worker.Workers;
import grader.lab.Lab;
import grader.rubric.Prerequisites;
import grader.rubric.Rubric;
import grader.text.Messages;
import grader.text.Visible;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that {@code run} and {@code check} share. */
final class GradingOptions {
    private static final int MOST = 256;

    @Spec(Spec.Target.MIXEE)
    @SuppressWarnings("NullAway.Init") // picocli fills it
    private CommandSpec command;

    @Mixin
    private LabOption lab = new LabOption();

    @Mixin
    private ExerciseOption exercises = new ExerciseOption();

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description =
                    "Submissions to grade at once (default: one for each core, as memory allows). Marks do not depend on it.")
    private @Nullable Integer jobs;

    Lab lab(Messages messages) {
        Prerequisites.missingCompiler(messages.language()).ifPresent(UserError::raise);
        return lab.openSound(messages.language());
    }

    /** An author who is still writing a lab checks submissions with it, so its defects are only said. */
    Lab labAsItIs(Messages messages) {
        Prerequisites.missingCompiler(messages.language()).ifPresent(UserError::raise);
        Lab opened = lab.open(messages.language());
        LabOption.defectsOf(opened, messages.language())
                .forEach(defect -> command.commandLine().getErr().println("grade: " + Visible.line(defect)));
        return opened;
    }

    Rubric rubric(Lab opened, Messages messages) {
        return exercises.choose(opened.rubric(), messages.language());
    }

    /** Without {@code --exercise}, the exercises that the folder was last graded on. */
    Rubric rubric(Lab opened, Results earlier, Messages messages) {
        LabOutline then = earlier.lab();
        if (exercises.isGiven() || then != null && earlier.exercises().containsAll(then.exercises())) {
            return rubric(opened, messages);
        }
        List<String> known = Headers.exercisesOf(opened.rubric());
        for (String id : earlier.exercises()) {
            if (!known.contains(id)) {
                throw new UserError(messages.get("exercise.gone", id, String.join(", ", known)));
            }
        }
        return opened.rubric().only(earlier.exercises());
    }

    Workers startWorkers(Lab opened, Messages messages) {
        if (jobs() < 1 || jobs() > MOST) {
            throw new UserError(messages.get("badJobs", MOST));
        }
        Workers.unconfinedNotice(messages.language())
                .ifPresent(command.commandLine().getOut()::println);
        StartupCache.makeLater(opened, lab.folder());
        return new Workers(opened, jobs());
    }

    int jobs() {
        if (jobs == null) {
            jobs = Workers.byDefault();
        }
        return jobs;
    }
}
