package grader.cli.run;

import grader.cli.publish.ClassTable;
import grader.cli.results.Results;
import grader.cli.store.OutputFolder;
import grader.results.SubmissionResult;
import grader.text.Messages;
import grader.text.Visible;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine;

/** What a command tells the instructor. Every line starts with our own words, as a CI log obeys some others. */
final class Summary {
    private static final int NAMED = 5;

    private final CommandLine command;
    private final Messages messages;

    Summary(CommandLine command, Messages messages) {
        this.command = command;
        this.messages = messages;
    }

    void say(String key, Object... arguments) {
        command.getOut().println(line(key, arguments));
    }

    /** Says nothing if there is no name. */
    void list(String key, Collection<String> names) {
        if (!names.isEmpty()) {
            say(key, names.size(), some(names));
        }
    }

    void note(String sentence) {
        command.getOut().println("grade: " + Visible.line(sentence));
    }

    ProgressBar progressBar(int total) {
        return ProgressBar.onTerminal(command.getOut(), total);
    }

    Messages messages() {
        return messages;
    }

    void print(String text) {
        text.lines().forEach(command.getOut()::println);
    }

    /** Ends a class's run, and returns its exit status. */
    int conclude(Results results, Path out) {
        command.getOut().println();
        print(ClassTable.render(results));
        command.getOut().println();
        say(results.shard() == null ? "classPage" : "shardDone", out.resolve(OutputFolder.INDEX), out);
        return status(results);
    }

    int status(Results results) {
        List<String> failed = results.submissions().stream()
                .filter(WorkerGrader::failedOn)
                .map(SubmissionResult::id)
                .toList();
        if (failed.isEmpty()) {
            return 0;
        }
        command.getErr().println("grade: " + line("faults", failed.size(), some(failed)));
        return 1;
    }

    private String line(String key, Object... arguments) {
        return Visible.line(messages.get(key, arguments));
    }

    private static String some(Collection<String> names) {
        return names.stream().sorted().limit(NAMED).collect(Collectors.joining(", "))
                + (names.size() > NAMED ? ", ..." : "");
    }
}
