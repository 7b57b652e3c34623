/** The page on which assistants give points by hand. It runs offline, and saves a file that {@code --adjust} takes. */
package grader.cli.marking;
