/** The commands {@code run}, {@code check} and {@code merge}, which bring an output folder up to date. */
package grader.cli.run;
