/** The entry of the {@code grade} command: it finds the subcommand, and turns whatever stops it into an exit status. */
package grader.cli;
