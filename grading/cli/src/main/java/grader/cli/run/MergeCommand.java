package grader.cli.run;

import grader.cli.LanguageOption;
import grader.cli.UserError;
import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.cli.store.OutputFolder;
import grader.cli.store.SavedWork;
import grader.cli.store.Sources;
import grader.cli.store.Twins;
import grader.results.SubmissionResult;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code grade merge}. */
@Command(
        name = "merge",
        header = "Put the shards of a run together.",
        description =
                "Writes the same files as one run on the whole class. Refuses a missing, repeated or mismatched shard. Reports keep the shards' language.",
        sortOptions = false,
        footer = "%nExample: grade merge shard-1 shard-2 shard-3 --out lab1")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class MergeCommand implements Callable<Integer> {
    private static final int LANES = Runtime.getRuntime().availableProcessors();

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "SHARD", arity = "1..*", description = "The output folder of each run --shard.")
    private List<Path> folders;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            defaultValue = "grade-report",
            description = "A new or empty folder, or an earlier run's (default: ${DEFAULT-VALUE}).")
    private Path outPath;

    @Mixin
    private LanguageOption language;

    @Mixin
    private MarkOptions marks;

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        Messages messages = Messages.of(MergeCommand.class, language.language());
        List<Shards.Part> parts = folders.parallelStream().map(this::read).toList();
        Results header = Shards.requireWhole(parts, messages);
        for (Shards.Part part : parts) {
            if (Files.exists(outPath) && Files.isSameFile(outPath, part.folder())) {
                throw new UserError(messages.get("shard.isOut", outPath));
            }
        }
        try (OutputFolder out = OutputFolder.open(outPath, language.language())) {
            var history = new History(out, language.language());
            var submissions = new ArrayList<SubmissionResult>();
            parts.forEach(part -> submissions.addAll(part.results().submissions()));
            List<SubmissionResult> kept = history.resultsBesides(ids(submissions), header);
            submissions.addAll(kept);
            Results results =
                    Headers.fill(marks.applyTo(header, history.published(), language.language()), submissions);

            history.start(header.with(List.of(), List.of()));
            Sources sources = Sources.prepare(out, Twins.of(submissions));
            for (Shards.Part part : parts) {
                adopt(part, sources, out);
            }
            history.finish(results);
            Sharding.stamp(out, null, List.of());
            var summary =
                    new Summary(spec.commandLine(), Messages.of(MergeCommand.class, language.orElse(results.lang())));
            summary.say("seed", results.seed());
            summary.list("kept", ids(kept));
            return summary.conclude(results, outPath);
        }
    }

    private Shards.Part read(Path given) {
        Results results = ResultsFile.read(given, language.language());
        return new Shards.Part(Files.isDirectory(given) ? given : given.resolveSibling("."), results);
    }

    /** The page comes too: it is only rendered again for a twin, or if the roster or the adjustments change it. */
    private static void adopt(Shards.Part part, Sources sources, OutputFolder out)
            throws InterruptedException, ExecutionException {
        Path shard = part.folder();
        List<SubmissionResult> results = part.results().submissions();
        var shardSources = new Sources(shard, Twins.of(results));
        Lanes.map(
                results,
                LANES,
                result -> {
                    sources.adopt(out, shardSources, result);
                    new SavedWork(out).adopt(shard, result.id());
                    String page = OutputFolder.report(result.id());
                    return out.adopt(shard.resolve(page), page);
                },
                () -> {});
    }

    private static List<String> ids(List<SubmissionResult> results) {
        return results.stream().map(SubmissionResult::id).toList();
    }
}
