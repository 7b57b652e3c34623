package grader.cli.verify;

import grader.cli.options.Destination;
import grader.cli.options.LanguageOption;
import grader.lab.Jars;
import grader.text.Messages;
import grader.text.Visible;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code grade new}. */
@Command(
        name = "new",
        header = "Write a small lab to edit.",
        description =
                "A solution, a skeleton, JUnit tests, two placeholder submissions, and pipelines that grade a class.",
        sortOptions = false,
        footer = "%nExample: grade new week1")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class NewCommand implements Callable<Integer> {
    /** Git and Maven would act on these files, under their real names, while they are in this project. */
    private static final Map<String, String> RENAMED = Map.of(
            "gitignore", ".gitignore", "github.yml", ".github/workflows/grade.yml", "gitlab.yml", ".gitlab-ci.yml");

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "A new or empty folder, or a clone of an empty repository.")
    private Path folder;

    @Mixin
    private LanguageOption language;

    @Override
    public Integer call() throws IOException {
        Destination destination = Destination.empty(folder, language.language());
        var files = new TreeMap<String, byte[]>();
        for (String resources : List.of("starter", "pipelines")) {
            Jars.filesUnder(NewCommand.class, resources)
                    .forEach((name, bytes) -> files.put(RENAMED.getOrDefault(name, name), bytes));
        }
        destination.write(files);
        Messages.of(NewCommand.class, language.language())
                .get("written", Visible.line(folder.toString()))
                .lines()
                .forEach(spec.commandLine().getOut()::println);
        return 0;
    }
}
