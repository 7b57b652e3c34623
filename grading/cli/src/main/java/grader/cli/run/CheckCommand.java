package grader.cli.run;

import grader.cli.intake.Submission;
import grader.cli.intake.Upload;
import grader.cli.options.LanguageOption;
import grader.cli.options.UserError;
import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.cli.store.OutputFolder;
import grader.cli.worker.Workers;
import grader.lab.Lab;
import grader.report.ReportContext;
import grader.report.StudentPage;
import grader.report.TextReport;
import grader.results.SubmissionResult;
import grader.rubric.Rubric;
import grader.session.Settings;
import grader.text.Messages;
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

/** {@code grade check}. */
@Command(
        name = "check",
        header = "Grade one submission.",
        description =
                "Prints the score and what to fix first, as a student's mvn test does, and writes the student's page and results.json.",
        sortOptions = false,
        footer = "%nExample: grade check student.zip --seed 42")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class CheckCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "SUBMISSION", description = "A folder, an archive or a Java file.")
    private Path submissionPath;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            defaultValue = "grade-check",
            description = "A new or empty folder, or an earlier check's (default: ${DEFAULT-VALUE}).")
    private Path outPath;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Chooses the test cases (default: ${DEFAULT-VALUE}, as for students).")
    private long seed = Settings.DEFAULT_SEED;

    @Mixin
    private LanguageOption language;

    @Mixin
    private GradingOptions grading;

    @Override
    public Integer call() throws IOException {
        Messages messages = Messages.of(CheckCommand.class, language.language());
        Lab lab = grading.labAsItIs(messages);
        try (Workers workers = grading.startWorkers(lab, messages)) {
            Rubric rubric = grading.rubric(lab, messages);
            Submission submission = Upload.of(submissionPath, lab.classNames()).read();
            try (OutputFolder out = OutputFolder.open(outPath, language.language())) {
                if (FolderHistory.holdsClass(outPath)) {
                    throw new UserError(messages.get("check.classFolder", outPath));
                }
                Results header = Headers.of(lab, rubric, seed, language.language());
                new FolderHistory(out, messages).requireSameLab(Headers.outline(lab));
                var grader = new WorkerGrader(
                        rubric,
                        Headers.settings(header),
                        workers::grade,
                        spec.commandLine().getErr());
                return report(
                        header.withSubmissions(List.of(grader.grade(submission))),
                        submission,
                        out,
                        new Summary(spec.commandLine(), messages));
            }
        }
    }

    private int report(Results results, Submission submission, OutputFolder out, Summary summary) {
        SubmissionResult result = results.submissions().getFirst();
        var context = new ReportContext(results.lang(), seed, results.checksVersion(), false, List.of());
        summary.print(TextReport.render(result, submission.files(), context));
        String page = OutputFolder.report(result.id());
        out.write(page, StudentPage.render(result, submission.files(), context));
        out.writeBytes(OutputFolder.RESULTS, stream -> ResultsFile.write(results, stream));
        summary.say("studentPage", outPath.resolve(page));
        return summary.status(results);
    }
}
