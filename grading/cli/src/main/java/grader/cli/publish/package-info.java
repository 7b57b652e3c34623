/** Writes the views of a run's results: the students' pages, the class page, the gradebook and the files for CI. */
package grader.cli.publish;
