package grader.cli.mutants;

import static java.util.stream.Collectors.toSet;

import grader.author.LabFolder;
import grader.cli.options.ExerciseOption;
import grader.cli.options.LabOption;
import grader.cli.options.LanguageOption;
import grader.cli.options.UserError;
import grader.cli.worker.Workers;
import grader.lab.Lab;
import grader.mutation.Mutant;
import grader.rubric.Prerequisites;
import grader.rubric.Rubric;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.source.UnreadableProjectException;
import grader.text.Messages;
import grader.text.Visible;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code grade mutants}. */
@Command(
        name = "mutants",
        header = "Test the checks, with small faults put into a right solution.",
        description =
                "Grades each mutant that PIT makes of SOLUTION. One that loses no point needs a new case in the checks, or a line in SOLUTION/"
                        + Allowances.FILE
                        + ", under the [rule] that allows it. Exits with 1 when a survivor is not listed, or a listed one is gone.",
        sortOptions = false,
        footer = "%nExample: grade mutants --lab week3")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class MutantsCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "SOLUTION",
            arity = "0..1",
            description = "The folder of a submission that earns every point (default: the lab's reference).")
    private @Nullable Path solutionFolder;

    @Mixin
    private LabOption lab;

    @Mixin
    private ExerciseOption exercises;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the test cases (default: ${DEFAULT-VALUE}).")
    private long seed = Settings.DEFAULT_SEED;

    @Mixin
    private LanguageOption language;

    @Override
    public Integer call() throws IOException {
        Messages messages = Messages.of(MutantsCommand.class, language.language());
        Prerequisites.missingCompiler(messages.language()).ifPresent(UserError::raise);
        Lab opened = lab.openSound(messages.language());
        Path folder = solutionFolder == null ? lab.folder().resolve("reference") : solutionFolder;
        Rubric rubric = exercises.choose(opened.rubric(), messages.language());
        List<SourceFile> files = read(folder, messages);
        Workers.unconfinedNotice(messages.language()).ifPresent(this::print);
        try (var workers = new Workers(opened, Workers.byDefault())) {
            var solution = new Solution(opened, rubric, files, seed, messages.language(), workers);
            solution.requireRight(folder, messages);
            return report(solution, folder, messages);
        }
    }

    private int report(Solution solution, Path folder, Messages messages) throws IOException {
        Path list = folder.resolve(Allowances.FILE);
        Set<String> allowed = Allowances.read(list, messages);
        var all = new ArrayList<Mutant>();
        var survivors = new ArrayList<Mutant>();
        for (SourceFile file : solution.files()) {
            List<Mutant> mutants = solution.mutantsOf(file);
            List<Mutant> alive = solution.survivorsAmong(mutants);
            print(messages.get("file", file.name(), mutants.size() - alive.size(), mutants.size()));
            all.addAll(mutants);
            survivors.addAll(alive);
        }
        List<Mutant> unlisted = survivors.stream()
                .filter(mutant -> !allowed.contains(mutant.key()))
                .toList();
        Set<String> mutated = all.stream().map(mutant -> classOf(mutant.key())).collect(toSet());
        survivors.forEach(mutant -> allowed.remove(mutant.key()));
        List<String> stale = allowed.stream()
                .filter(key -> !exercises.isGiven() || mutated.contains(classOf(key)))
                .toList();
        section(
                messages.get("unlisted", list),
                unlisted.stream()
                        .flatMap(mutant -> Stream.of("# " + mutant.file().name() + ":" + mutant.line(), mutant.key()))
                        .toList());
        section(messages.get("stale", list), stale);
        print("");
        print(messages.get(
                "total",
                all.size(),
                all.size() - survivors.size(),
                survivors.size() - unlisted.size(),
                unlisted.size()));
        return unlisted.isEmpty() && stale.isEmpty() ? 0 : 1;
    }

    private List<SourceFile> read(Path folder, Messages messages) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new UserError(messages.get("notAFolder", folder));
        }
        try {
            Path reference = lab.folder().resolve("reference");
            return Files.isSameFile(folder, reference)
                    ? LabFolder.programs(lab.folder(), messages.language()).reference()
                    : SourceFile.under(folder);
        } catch (UnreadableProjectException e) {
            throw new UserError(e.describe(language.language()), e);
        }
    }

    private void section(String heading, List<String> lines) {
        if (!lines.isEmpty()) {
            print("");
            print(heading);
            lines.forEach(this::print);
        }
    }

    private void print(String line) {
        spec.commandLine().getOut().println(Visible.line(line.replace("\t", " ")));
    }

    private static String classOf(String key) {
        return key.split("[.$]", 2)[0];
    }
}
