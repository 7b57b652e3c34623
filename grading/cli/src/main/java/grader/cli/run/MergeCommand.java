package grader.cli.run;

import grader.cli.options.LanguageOption;
import grader.cli.options.UserError;
import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.cli.store.OutputFolder;
import grader.cli.store.Sources;
import grader.cli.store.Twins;
import grader.results.SubmissionResult;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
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
        List<ShardFolders.Graded> parts =
                folders.parallelStream().map(this::read).toList();
        Results header = ShardFolders.requireWhole(parts, messages);
        for (ShardFolders.Graded part : parts) {
            if (Files.exists(outPath) && Files.isSameFile(outPath, part.folder())) {
                throw new UserError(messages.get("shard.isOut", outPath));
            }
        }
        try (OutputFolder out = OutputFolder.open(outPath, language.language())) {
            return merge(parts, header, out, messages);
        }
    }

    private int merge(List<ShardFolders.Graded> parts, Results header, OutputFolder out, Messages messages)
            throws InterruptedException, ExecutionException {
        var history = new FolderHistory(out, messages);
        var work = new HashMap<String, String>();
        var given = new ArrayList<SubmissionResult>();
        for (ShardFolders.Graded part : parts) {
            given.addAll(part.results().submissions());
            part.results()
                    .submissions()
                    .forEach(one -> work.put(one.id(), part.results().workOf(one)));
        }
        header.withSubmissions(given).outline().ifPresent(history::requireSameLab);
        marks.requireDecisions(history, outPath, messages);
        Results decided = history.withDecisions(header.with(List.of(), List.of()));
        marks.fallBackOn(header, parts.getFirst().folder());
        marks.read(decided, given, messages);
        var summary = new Summary(spec.commandLine(), Messages.of(MergeCommand.class, language.orElse(header.lang())));
        summary.say("seed", header.seed());

        var resubmissions =
                new Resubmissions(out, history.work(), marks.restoredAmong(work.keySet(), messages), messages);
        var saved = new SavedWork(out);
        work.entrySet()
                .removeIf(one -> !resubmissions.admits(
                        one.getKey(), one.getValue(), saved.work(one.getKey()).orElse(null)));
        Set<String> taken = Set.copyOf(work.keySet());
        given.removeIf(one -> !taken.contains(one.id()));
        List<SubmissionResult> kept = history.resultsBesides(taken, header);
        given.addAll(kept);
        history.work().forEach(work::putIfAbsent);
        Results results =
                marks.applyTo(decided.withSubmissions(given).withWork(work), resubmissions.superseded(), summary);

        history.start(header);
        resubmissions.save();
        Sources sources = Sources.prepare(out, Twins.of(given));
        for (ShardFolders.Graded part : parts) {
            adopt(part, taken, sources, out);
        }
        history.finish(results, resubmissions.superseded());
        Sharding.stamp(out, null, List.of());
        resubmissions.tell(summary);
        summary.list("kept", kept.stream().map(SubmissionResult::id).toList());
        return summary.conclude(results, outPath);
    }

    private ShardFolders.Graded read(Path given) {
        Results results = ResultsFile.read(given, language.language());
        return new ShardFolders.Graded(Files.isDirectory(given) ? given : given.resolveSibling("."), results);
    }

    /** The page comes too: it is only rendered again for a twin, or if the roster or the adjustments change it. */
    private static void adopt(ShardFolders.Graded part, Set<String> taken, Sources sources, OutputFolder out)
            throws InterruptedException, ExecutionException {
        Path shard = part.folder();
        List<SubmissionResult> results = part.results().submissions();
        var shardSources = new Sources(shard, Twins.of(results));
        Lanes.map(
                results.stream().filter(result -> taken.contains(result.id())).toList(),
                LANES,
                result -> {
                    sources.adopt(out, shardSources, result);
                    new SavedWork(out).adopt(shard, result.id());
                    String page = OutputFolder.report(result.id());
                    return out.adopt(shard.resolve(page), page);
                },
                () -> {});
    }
}
