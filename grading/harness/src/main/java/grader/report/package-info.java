/**
 * What one student reads about their result: {@link grader.report.TextReport} in a terminal, and
 * {@link grader.report.StudentPage} in a browser. The class's reports build on its pages and terminal lines.
 */
package grader.report;
