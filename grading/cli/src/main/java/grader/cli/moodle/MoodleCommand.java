package grader.cli.moodle;

import grader.cli.marks.ClassMarks;
import grader.cli.options.LanguageOption;
import grader.cli.options.UserError;
import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.cli.store.AtomicFile;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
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
        description = "Marks are scaled to the worksheet's maximum. A mark that is not final is left out.",
        sortOptions = false,
        footer = "%nExample: grade export moodle lab1 Grades-Lab1.csv")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class MoodleCommand implements Callable<Integer> {
    private static final String GRADES = "moodle-grades.csv";
    private static final String COMMENTS = "moodle-comments.csv";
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
        if (export.matchesNobody()) {
            throw new UserError(messages.get("nobody", worksheetPath, run));
        }
        var deliveries = new Deliveries(export, results, ResultsFile.locate(run), messages);
        for (Path file : List.of(target(GRADES), target(COMMENTS))) {
            if (Files.exists(file) && Files.isSameFile(file, worksheetPath)) {
                throw new UserError(messages.get("sameFile", file));
            }
        }

        AtomicFile.write(
                target(FEEDBACK), file -> FeedbackZip.write(deliveries.all(), forStudents.get("reportName"), file));
        AtomicFile.write(target(GRADES), export.grades()::write);
        Optional<GradeFile> comments = export.comments();
        if (comments.isPresent()) {
            AtomicFile.write(target(COMMENTS), comments.get()::write);
        } else {
            Files.deleteIfExists(target(COMMENTS));
        }
        ExportText.of(export, deliveries.unreachable(), steps(export, deliveries, messages), messages)
                .printTo(spec.commandLine().getOut());
        return 0;
    }

    private Path target(String name) {
        return out == null ? ResultsFile.locate(run).resolveSibling(name) : out.resolve(name);
    }

    /** The zip comes last: it counts as a change to the grades, after which Moodle would skip the worksheet's rows. */
    private List<String> steps(Export export, Deliveries deliveries, Messages messages) {
        var steps = new ArrayList<String>();
        if (export.comments().isPresent()) {
            steps.add(messages.get("step.worksheet", target(COMMENTS)));
        }
        if (!export.grades().rows().isEmpty()) {
            steps.add(messages.get("step.worksheet", target(GRADES)));
        }
        if (!deliveries.all().isEmpty()) {
            if (export.worksheet().isBlind()) {
                steps.add(messages.get("step.reveal"));
            }
            steps.add(messages.get("step.zip", target(FEEDBACK)));
        }
        return steps;
    }
}
