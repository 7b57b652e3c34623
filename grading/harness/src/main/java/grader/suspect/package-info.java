/**
 * Finds the line to look at for a failed test: the only one on which a small change makes the tests pass. It writes the
 * changes into the student's classes, behind a switch, and chooses which to try; it runs nothing itself.
 */
@org.jspecify.annotations.NullMarked
package grader.suspect;
