/** Writes the Maven project that students get, from a lab and from the files of {@code src/main/handout}. */
package grader.cli.handout;
