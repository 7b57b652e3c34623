package grader.cli.handout;

import grader.cli.LabOption;
import grader.cli.LanguageOption;
import grader.cli.UserError;
import grader.cli.worker.Workers;
import grader.rubric.Prerequisites;
import grader.rubric.Rubric;
import grader.text.Messages;
import grader.text.Visible;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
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
                + " GitHub pipelines that show the score on each push, in the language of --lang.",
        sortOptions = false,
        footer = "%nExample: grade handout ../lab --lang fr")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class HandoutCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "A new or empty folder, or a clone of an empty repository.")
    private Path folder;

    @Option(
            names = "--exercise",
            paramLabel = "ID",
            split = ",",
            description = "Only these exercises, with the skeletons that they need; totals follow (default: all).")
    private List<String> exercises = new ArrayList<>();

    @Option(names = "--no-checks", description = "Leave out the checks and the pipelines, for an exam.")
    private boolean noChecks;

    @Mixin
    private LabOption lab;

    @Mixin
    private LanguageOption language;

    @Override
    public Integer call() throws IOException {
        Messages messages = Messages.of(HandoutCommand.class, language.language());
        Prerequisites.missingCompiler(messages.language())
                .or(() -> Prerequisites.unknownExercise(exercises, messages.language()))
                .ifPresent(UserError::raise);
        Rubric rubric = Rubric.load().only(exercises);
        Destination destination = Destination.empty(folder, messages);
        Parts parts = Parts.ofThisJar();
        try (var workers = new Workers(lab.open(messages.language()), 1)) {
            Skeleton.requireUnsolved(parts.sources(), workers::grade, messages);
        }
        destination.write(new Handout(parts, rubric, !noChecks, messages.language()).files());
        String total = rubric.maxPoints().format(messages.language());
        spec.commandLine()
                .getOut()
                .println(Visible.line(messages.get(noChecks ? "written.exam" : "written", folder, total)));
        return 0;
    }
}
