package grader.cli;

import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code grade} command. Subcommands print through {@code spec.commandLine().getOut()}. */
@Command(
        name = "grade",
        version = "grade 2.0, on Java ${java.version}",
        description = "Grades Java labs, for one student or a whole class.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            grader.cli.verify.NewCommand.class,
            grader.cli.verify.VerifyCommand.class,
            grader.cli.handout.HandoutCommand.class,
            grader.cli.run.RunCommand.class,
            grader.cli.run.CheckCommand.class,
            grader.cli.run.MergeCommand.class,
            grader.cli.compare.CompareCommand.class,
            grader.cli.moodle.ExportCommand.class,
            grader.cli.mutants.MutantsCommand.class,
        },
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:The job is done, whatever the marks.",
            "1:The grader failed, on some submissions or altogether.",
            "2:The command, a file or the disk needs your attention."
        },
        footer = "%nStart with: grade new DIR%nEach command has its own --help.")
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    private boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    private boolean version;

    private Main() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (Utf8Restart.isNeeded()) {
            System.exit(Utf8Restart.run(arguments));
        }
        Utf8Restart.followParent();
        System.exit(run(writer(System.out, "stdout"), writer(System.err, "stderr"), arguments));
    }

    /** A Windows console has a code page of its own, which Java names in a property that changed in Java 19. */
    private static PrintWriter writer(PrintStream stream, String name) {
        String console = System.getProperty(name + ".encoding", System.getProperty("sun." + name + ".encoding"));
        boolean own = console != null && System.console() != null && Charset.isSupported(console);
        return new PrintWriter(stream, true, own ? Charset.forName(console) : StandardCharsets.UTF_8);
    }

    /** Runs a command in this JVM, and returns its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        CommandLine command = new CommandLine(new Main()).setOut(out).setErr(err);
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
