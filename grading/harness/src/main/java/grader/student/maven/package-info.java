/** The part of {@code lib/checks.jar} that Maven loads as an extension, in a handout. */
package grader.student.maven;
