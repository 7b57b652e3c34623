package grader.cli.moodle;

import grader.cli.LanguageOption;
import grader.cli.UserError;
import grader.cli.marks.ClassMarks;
import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.cli.store.AtomicFile;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code grade export moodle}. */
@Command(
        name = "moodle",
        header = "Fill in Moodle's grading worksheet, and zip the reports as feedback files.",
        description = "Marks are scaled to the worksheet's maximum. A flagged submission gets no grade.",
        sortOptions = false,
        footer = "%nExample: grade export moodle lab1 Grades-Lab1.csv")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class MoodleCommand implements Callable<Integer> {
    private static final String GRADES = "moodle-grades.csv";
    private static final String FEEDBACK = "moodle-feedback.zip";

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "RUN", description = "An output folder of run or merge.")
    private Path run;

    @Parameters(
            index = "1",
            paramLabel = "WORKSHEET",
            description = "The assignment's \"Download grading worksheet\", in French or English.")
    private Path worksheetPath;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where to write " + GRADES + " and " + FEEDBACK + " (default: RUN).")
    private @Nullable Path out;

    @Mixin
    private LanguageOption language;

    @Override
    public Integer call() throws IOException {
        Messages messages = Messages.of(MoodleCommand.class, language.language());
        Results results = ResultsFile.readMarks(run, messages.language());
        if (results.shard() != null) {
            throw new UserError(messages.get("shard", run, results.shard()));
        }
        Messages forStudents = Messages.of(MoodleCommand.class, results.lang());
        Export export =
                Export.of(Worksheet.read(worksheetPath, messages), ClassMarks.of(results, results.lang()), forStudents);
        Path folder = ResultsFile.locate(run).resolveSibling("");
        Path grades = (out == null ? folder : out).resolve(GRADES);
        Path zip = grades.resolveSibling(FEEDBACK);
        check(export, folder, grades, messages);

        Map<String, Feedback> byNumber = export.feedbacks().stream()
                .collect(Collectors.toMap(one -> one.participant().number(), one -> one));
        AtomicFile.write(
                zip, file -> FeedbackZip.write(export.withReports(), folder, forStudents.get("reportName"), file));
        AtomicFile.write(grades, file -> export.worksheet().write(byNumber, file));
        export.account(messages)
                .gap()
                .line(messages.get("upload.grades", grades))
                .line(messages.get("upload.feedback", zip))
                .printTo(spec.commandLine().getOut());
        return 0;
    }

    private void check(Export export, Path folder, Path grades, Messages messages) throws IOException {
        if (export.feedbacks().isEmpty()) {
            throw new UserError(messages.get("nobody", worksheetPath, run));
        }
        if (Files.exists(grades) && Files.isSameFile(grades, worksheetPath)) {
            throw new UserError(messages.get("sameFile", grades));
        }
        for (Feedback feedback : export.withReports()) {
            Path report = FeedbackZip.report(feedback, folder);
            if (!Files.isRegularFile(report)) {
                throw new UserError(messages.get("noReport", report));
            }
        }
    }
}
