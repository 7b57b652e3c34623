package grader.cli.handout;

import grader.cli.options.Destination;
import grader.cli.options.ExerciseOption;
import grader.cli.options.LabOption;
import grader.cli.options.LanguageOption;
import grader.cli.options.UserError;
import grader.cli.verify.SkeletonReview;
import grader.cli.worker.Workers;
import grader.lab.Lab;
import grader.lab.LabException;
import grader.results.Points;
import grader.rubric.ExerciseSpec;
import grader.rubric.Prerequisites;
import grader.rubric.Rubric;
import grader.text.Messages;
import grader.text.Visible;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code grade handout}. */
@Command(
        name = "handout",
        header = "Write the project that students get.",
        description = "A Maven project that stands alone: the skeleton, the checks, the Maven wrapper, and GitLab and"
                + " GitHub pipelines that show the score on each push. With --lang, every student's reports are in that"
                + " language; without it, in their system's.",
        sortOptions = false,
        footer = "%nExample: grade handout ../lab --lang fr")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class HandoutCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "A new or empty folder, or a clone of an empty repository.")
    private Path folder;

    @Mixin
    private ExerciseOption exercises;

    @Option(names = "--no-checks", description = "Leave out the checks and the pipelines, for an exam.")
    private boolean noChecks;

    @Mixin
    private LabOption lab;

    @Mixin
    private LanguageOption language;

    @Override
    public Integer call() throws IOException {
        Messages messages = Messages.of(HandoutCommand.class, language.language());
        Prerequisites.missingCompiler(messages.language()).ifPresent(UserError::raise);
        Lab opened = lab.openSound(messages.language());
        Rubric rubric = exercises.choose(opened.rubric(), messages.language());
        Destination destination = Destination.empty(folder, messages.language());
        try (var workers = new Workers(opened, 1)) {
            List<String> left = SkeletonReview.leftSolutions(opened, lab.folder(), workers, messages.language());
            if (!left.isEmpty()) {
                throw new LabException(left);
            }
        }
        List<String> chosen = rubric.exercises().equals(rubric.lab())
                ? List.of()
                : rubric.exercises().stream().map(ExerciseSpec::id).toList();
        Points visible = rubric.keeping(check -> !check.hidden()).maxPoints();
        boolean withChecks = !noChecks && !visible.equals(Points.ZERO);
        var handout = new Handout(opened, chosen, messages.language(), language.isGiven() ? messages.language() : null);
        destination.write(handout.files(lab.folder(), withChecks));
        String key = !withChecks ? "written.exam" : visible.equals(rubric.maxPoints()) ? "written" : "written.part";
        String sentence = messages.get(
                key, folder, rubric.maxPoints().format(messages.language()), visible.format(messages.language()));
        spec.commandLine().getOut().println(Visible.line(sentence));
        return 0;
    }
}
