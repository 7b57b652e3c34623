package grader.cli.moodle;

import picocli.CommandLine.Command;

/** {@code grade export}. */
@Command(
        name = "export",
        header = "Return the marks to Moodle.",
        synopsisSubcommandLabel = "moodle",
        subcommands = MoodleCommand.class)
public final class ExportCommand {}
