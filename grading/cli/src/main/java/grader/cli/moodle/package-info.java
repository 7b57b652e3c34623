/** {@code grade export moodle}: matches a run's marks with an assignment's worksheet, and writes the files to upload. */
package grader.cli.moodle;
