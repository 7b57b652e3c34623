package grader.cli.compare;

import grader.cli.options.LanguageOption;
import grader.cli.options.UserError;
import grader.cli.store.AtomicFile;
import grader.report.Page;
import grader.text.Messages;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code grade compare}. */
@Command(
        name = "compare",
        header = "Compare two runs, two groups or two students.",
        description = "Prints the change per exercise and per question, and who moved; writes the same as a page.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  grade compare first-deadline second-deadline",
            "  grade compare lab1 --groups A B",
            "  grade compare lab1 --students student-01 student-02"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class CompareCommand implements Callable<Integer> {
    private static final String PAGE = "comparison.html";
    private static final String SIGNATURE = "<body id=\"comparison\">";
    private static final int HEAD_BYTES = 1 << 16;

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "BEFORE", description = "An output folder, or its results.json.")
    private Path beforePath;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "AFTER",
            description = "Another one; leave it out to compare within BEFORE.")
    private @Nullable Path afterPath;

    @Option(
            names = "--groups",
            arity = "2",
            paramLabel = "A B",
            hideParamSyntax = true,
            description = "Compare the roster's group A in BEFORE with group B in AFTER.")
    private List<String> groups = List.of();

    @Option(
            names = "--students",
            arity = "2",
            paramLabel = "A B",
            hideParamSyntax = true,
            description = "Compare student A in BEFORE with student B in AFTER.")
    private List<String> students = List.of();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            defaultValue = PAGE,
            description = "The page to write, or a folder for it (default: ${DEFAULT-VALUE}).")
    private Path out;

    @Mixin
    private LanguageOption language;

    @Override
    public Integer call() throws IOException {
        Messages messages = Messages.of(CompareCommand.class, language.language());
        int choices = groups.size() + students.size();
        if (choices > 2 || choices == 0 && afterPath == null) {
            throw new UserError(messages.get("usage"));
        }
        Path page = page(messages);
        List<Side> runs = Stream.concat(Stream.of(beforePath), Stream.ofNullable(afterPath)).toList().parallelStream()
                .map(run -> Side.read(run, messages))
                .toList();
        Comparison comparison = Comparison.of(
                chosen(runs.get(0), 0, messages), chosen(runs.get(runs.size() - 1), 1, messages), messages);
        String html = Page.render(CompareCommand.class, "comparison.html", messages.language(), comparison);
        AtomicFile.write(page, stream -> stream.write(html.getBytes(StandardCharsets.UTF_8)));
        ComparisonText.render(comparison, messages)
                .gap()
                .line(messages.get("page", page))
                .printTo(spec.commandLine().getOut());
        return 0;
    }

    private Side chosen(Side run, int which, Messages messages) {
        if (!groups.isEmpty()) {
            return run.group(groups.get(which), messages);
        }
        return students.isEmpty() ? run : run.student(students.get(which), messages);
    }

    /** Only an earlier comparison is replaced. */
    private Path page(Messages messages) throws IOException {
        boolean named = out.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.html?");
        Path page = named || Files.isRegularFile(out) ? out : out.resolve(PAGE);
        if (Files.exists(page)) {
            try (var file = Files.newInputStream(page)) {
                if (!new String(file.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8).contains(SIGNATURE)) {
                    throw new UserError(messages.get("foreign", page));
                }
            }
        }
        return page;
    }
}
