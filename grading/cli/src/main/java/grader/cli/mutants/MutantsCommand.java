package grader.cli.mutants;

import static java.util.stream.Collectors.toSet;

import grader.cli.LanguageOption;
import grader.cli.UserError;
import grader.results.SubmissionResult;
import grader.rubric.Prerequisites;
import grader.rubric.Rubric;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.source.UnreadableProjectException;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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
        footer = "%nExample: grade mutants reference")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class MutantsCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "SOLUTION", description = "The folder of a submission that earns every point.")
    private Path folder;

    @Option(
            names = "--exercise",
            paramLabel = "ID",
            split = ",",
            description = "Mutate only these exercises (default: all).")
    private List<String> exercises = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the test cases (default: ${DEFAULT-VALUE}).")
    private long seed = Settings.DEFAULT_SEED;

    @Mixin
    private LanguageOption language;

    @Override
    public Integer call() throws IOException {
        Messages messages = Messages.of(MutantsCommand.class, language.language());
        Solution solution = open(messages);
        Path list = folder.resolve(Allowances.FILE);
        Set<String> allowed = Allowances.read(list, messages);
        var all = new ArrayList<Mutant>();
        var survivors = new ArrayList<Mutant>();
        for (SourceFile file : solution.files()) {
            List<Mutant> mutants = solution.mutantsOf(file);
            List<Mutant> alive = mutants.stream().filter(solution::survives).toList();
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
                .filter(key -> exercises.isEmpty() || mutated.contains(classOf(key)))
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

    private Solution open(Messages messages) {
        Prerequisites.missingCompiler(language.language())
                .or(() -> Prerequisites.unknownExercise(exercises, language.language()))
                .ifPresent(UserError::raise);
        if (!Files.isDirectory(folder)) {
            throw new UserError(messages.get("notAFolder", folder));
        }
        try {
            var solution = new Solution(
                    SourceFile.under(folder),
                    Rubric.load().only(exercises),
                    new Settings(seed, language.language(), exercises));
            SubmissionResult result = solution.grade();
            if (!result.points().equals(result.maxPoints())) {
                throw new UserError(messages.get("notRight", folder, result.points(), result.maxPoints()));
            }
            return solution;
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
        spec.commandLine().getOut().println(line);
    }

    private static String classOf(String key) {
        return key.split("[.$]", 2)[0];
    }
}
