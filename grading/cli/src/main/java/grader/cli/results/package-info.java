/** The stored form of a run, {@code results.json}: what was graded, how, and what the instructor decided. */
package grader.cli.results;
