package grader.cli;

import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code grade} command. Subcommands print through {@code spec.commandLine().getOut()}. */
@Command(
        name = "grade",
        description = "Grades Java labs, for one student or a whole class.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            CommandLine.HelpCommand.class,
        },
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:The job is done, whatever the marks.",
            "1:The grader failed, on some submissions or altogether.",
            "2:The command, a file or the disk needs your attention."
        },
        footer = "%nStart with: grade run grading/examples%nEach command has its own --help.")
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    private boolean help;

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(execute(new CommandLine(new Main()), arguments));
    }

    /** Runs a command in this JVM, and returns its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        return execute(new CommandLine(new Main()).setOut(out).setErr(err), arguments);
    }

    private static int execute(CommandLine command, String[] arguments) {
        int status = command.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(Errors::badUsage)
                .setExecutionExceptionHandler(Errors::failure)
                .execute(arguments);
        command.getOut().flush();
        command.getErr().flush();
        return status;
    }
}
