package grader.cli.run;

import grader.cli.intake.ClassFolder;
import grader.cli.intake.Upload;
import grader.cli.options.LanguageOption;
import grader.cli.options.UserError;
import grader.cli.results.Results;
import grader.cli.store.OutputFolder;
import grader.cli.worker.Workers;
import grader.lab.Lab;
import grader.rubric.Rubric;
import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code grade run}. */
@Command(
        name = "run",
        header = "Grade a whole class.",
        description =
                "Writes the class page (index.html), a report for each student, the gradebook and results.json. Run it again with the same --out at any time: it grades only what changed, and keeps the students who are not in CLASS. Without CLASS, it works on what DIR holds.",
        sortOptions = false,
        footer =
                "%nExample: grade run moodle-download.zip --out lab1 --roster students.csv%n         grade run --out lab1 --adjust penalties.csv")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class RunCommand implements Callable<Integer> {
    private static final long SEEDS = 1_000_000_000_000L;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "CLASS",
            arity = "0..1",
            description = "A folder or archive with a folder or archive for each student, such as a Moodle download.")
    private @Nullable Path classPath;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            defaultValue = "grade-report",
            description = "A new or empty folder, or an earlier run's (default: ${DEFAULT-VALUE}).")
    private Path outPath;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Chooses the test cases (default: the one that DIR has, else a new random one).")
    private @Nullable Long seed;

    @Mixin
    private LanguageOption language;

    @Mixin
    private GradingOptions grading;

    @Mixin
    private MarkOptions marks;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            converter = Sharding.class,
            description =
                    "Grade part I of N, from 1. Give every part the same --seed and its own --out, then use merge.")
    private Results.@Nullable Shard shard;

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        Messages messages = Messages.of(RunCommand.class, language.language());
        if (shard != null && seed == null) {
            throw new UserError(messages.get("shard.noSeed"));
        }
        if (classPath == null && !FolderHistory.holdsClass(outPath)) {
            throw new UserError(messages.get("noClass", outPath));
        }
        Optional<Integer> status = asksOnlyForMarks() ? amend(messages) : Optional.empty();
        if (status.isPresent()) {
            return status.get();
        }
        Lab lab = grading.lab(messages);
        grading.rubric(lab, messages); // refuses an unknown exercise before the folder is made
        try (Workers workers = grading.startWorkers(lab, messages);
                ClassFolder folder = classPath == null
                        ? null
                        : ClassFolder.open(classPath, outPath, lab.classNames(), language.language());
                OutputFolder out = OutputFolder.open(outPath, language.language())) {
            return grade(lab, folder, out, workers, messages);
        }
    }

    private int grade(Lab lab, @Nullable ClassFolder folder, OutputFolder out, Workers workers, Messages messages)
            throws InterruptedException, ExecutionException {
        var history = new FolderHistory(out, messages);
        history.requireSameLab(Headers.outline(lab));
        marks.requireDecisions(history, outPath, messages);
        Rubric rubric = history.settings()
                .map(earlier -> grading.rubric(lab, earlier, messages))
                .orElseGet(() -> grading.rubric(lab, messages));
        Results header = history.withDecisions(header(lab, rubric, history, messages));
        Summary summary = summary(header);
        marks.read(header, List.of(Headers.blankResult(rubric, header.lang())), summary.messages());
        List<Upload> uploads = folder == null ? List.of() : folder.uploads();
        List<String> ids = uploads.stream().map(Upload::id).toList();
        var resubmissions = new Resubmissions(out, history.work(), marks.restoredAmong(ids, messages), messages);

        summary.say("seed", header.seed());
        if (header.exercises().size() < lab.rubric().exercises().size()) {
            summary.say("exercises", String.join(", ", header.exercises()));
        }
        summary.list("ignored", folder == null ? List.of() : folder.ignored());
        var grader = new WorkerGrader(
                rubric,
                Headers.settings(header),
                workers::grade,
                spec.commandLine().getErr());
        Results graded = new ClassRun(grader, out, history, header, resubmissions)
                .grade(uploads, grading.jobs(), workers::close, summary);
        Results results = marks.applyTo(graded, resubmissions.superseded(), summary);
        history.finish(results, resubmissions.superseded());
        if (folder != null) {
            Sharding.stamp(out, shard, ids);
        }
        return summary.conclude(results, outPath);
    }

    private boolean asksOnlyForMarks() {
        return classPath == null
                && marks.changesMarks()
                && Stream.of("--lab", "--seed", "--exercise", "--shard", "--restore")
                        .noneMatch(spec.commandLine().getParseResult()::hasMatchedOption);
    }

    /** Needs neither the lab nor the class. Empty if there is grading to do after all. */
    private Optional<Integer> amend(Messages messages) {
        try (OutputFolder out = OutputFolder.open(outPath, language.language())) {
            var history = new FolderHistory(out, messages);
            Optional<Results> finished =
                    history.finished().filter(earlier -> language.orElse(earlier.lang()) == earlier.lang());
            if (finished.isEmpty()) {
                return Optional.empty();
            }
            Results earlier = history.withDecisions(finished.get());
            Summary summary = summary(earlier);
            marks.read(earlier, earlier.submissions(), summary.messages());
            var superseded = new Resubmissions(out, history.work(), Set.of(), messages).superseded();
            Results results = marks.applyTo(earlier, superseded, summary);
            history.finish(results, superseded);
            summary.say("graded", 0, results.submissions().size());
            return Optional.of(summary.conclude(results, outPath));
        }
    }

    private Results header(Lab lab, Rubric rubric, FolderHistory history, Messages messages) {
        Optional<Results> earlier = history.settings();
        if (shard != null && earlier.isPresent() && !shard.equals(earlier.get().shard())) {
            throw new UserError(messages.get("shard.otherFolder", outPath, shard));
        }
        long chosenSeed = seed != null
                ? seed
                : earlier.map(Results::seedValue).orElseGet(() -> new SecureRandom().nextLong(SEEDS));
        Language chosenLanguage = language.orElse(earlier.map(Results::lang).orElse(language.language()));
        return Headers.of(lab, rubric, chosenSeed, chosenLanguage)
                .inShard(classPath == null ? earlier.map(Results::shard).orElse(null) : shard);
    }

    private Summary summary(Results header) {
        return new Summary(spec.commandLine(), Messages.of(RunCommand.class, header.lang()));
    }
}
