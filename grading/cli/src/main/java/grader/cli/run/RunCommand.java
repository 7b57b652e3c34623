package grader.cli.run;

import grader.cli.LanguageOption;
import grader.cli.UserError;
import grader.cli.intake.ClassFolder;
import grader.cli.intake.Submission;
import grader.cli.intake.Upload;
import grader.cli.results.Results;
import grader.cli.store.OutputFolder;
import grader.cli.store.SavedWork;
import grader.cli.store.Sources;
import grader.cli.store.Twins;
import grader.cli.worker.Workers;
import grader.lab.Lab;
import grader.results.SubmissionResult;
import grader.rubric.Rubric;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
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
                "Writes the class page (index.html), a report for each student, the gradebook and results.json. Run it again with the same --out at any time: it grades only what changed, and keeps the students who are not in CLASS.",
        sortOptions = false,
        footer = "%nExample: grade run moodle-download.zip --out lab1 --roster students.csv")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class RunCommand implements Callable<Integer> {
    private static final long SEEDS = 1_000_000_000_000L;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "CLASS",
            description = "A folder or zip with a folder or zip for each student, such as a Moodle download.")
    private Path classPath;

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
        Lab lab = grading.lab(messages);
        try (Workers workers = grading.startWorkers(lab, messages)) {
            Rubric rubric = grading.rubric(lab, messages);
            List<String> classNames = lab.classNames();
            try (ClassFolder folder = ClassFolder.open(classPath, outPath, classNames, language.language());
                    OutputFolder out = OutputFolder.open(outPath, language.language())) {
                return run(folder, out, rubric, workers);
            }
        }
    }

    private int run(ClassFolder folder, OutputFolder out, Rubric rubric, Workers workers)
            throws InterruptedException, ExecutionException {
        var history = new History(out, language.language());
        Results header = header(rubric, history);
        var summary = new Summary(spec.commandLine(), Messages.of(RunCommand.class, header.lang()));

        Map<String, Supplier<Submission>> work = new TreeMap<>();
        folder.uploads().stream()
                .filter(upload -> Sharding.holds(shard, upload.id()))
                .forEach(upload -> work.put(upload.id(), upload::read));
        Set<String> given = Set.copyOf(work.keySet());
        var saved = new SavedWork(out);
        saved.idsBesides(given)
                .forEach(id -> work.put(id, () -> saved.submission(id).orElseThrow()));
        var submissions = new ArrayList<>(history.resultsBesides(work.keySet(), header));
        var ids = new ArrayList<>(work.keySet());
        submissions.forEach(kept -> ids.add(kept.id()));

        history.start(header.with(List.of(), List.of()));
        summary.say("seed", header.seed());
        summary.list("ignored", folder.ignored());
        var run = new ClassRun(
                new Examiner(
                        rubric,
                        Headers.settings(header),
                        workers::grade,
                        spec.commandLine().getErr()),
                out,
                Sources.prepare(out, Twins.among(ids)),
                header);
        try (ProgressBar bar = ProgressBar.onTerminal(spec.commandLine().getOut(), work.size())) {
            // More lanes than workers, so that none waits for a file to be read or written.
            submissions.addAll(Lanes.map(
                    List.copyOf(work.values()),
                    grading.jobs() + 2,
                    submission -> {
                        SubmissionResult result = run.update(submission.get());
                        bar.advance();
                        return result;
                    },
                    workers::close));
        }
        workers.close();

        Results results = Headers.fill(header, submissions);
        history.finish(results);
        Sharding.stamp(out, shard, folder.uploads().stream().map(Upload::id).toList());
        summary.say("graded", run.graded(), submissions.size() - run.graded());
        summary.list(
                "kept",
                submissions.stream()
                        .map(SubmissionResult::id)
                        .filter(id -> !given.contains(id))
                        .toList());
        return summary.conclude(results, outPath);
    }

    private Results header(Rubric rubric, History history) {
        Optional<Results> earlier = history.started();
        if (shard != null && earlier.isPresent() && !shard.equals(earlier.get().shard())) {
            throw new UserError(
                    Messages.of(RunCommand.class, language.language()).get("shard.otherFolder", outPath, shard));
        }
        long chosenSeed = seed != null
                ? seed
                : earlier.map(Results::seedValue).orElseGet(() -> new SecureRandom().nextLong(SEEDS));
        Results header = Headers.of(
                rubric, chosenSeed, language.orElse(earlier.map(Results::lang).orElse(language.language())));
        return marks.applyTo(header.inShard(shard), history.published(), header.lang());
    }
}
