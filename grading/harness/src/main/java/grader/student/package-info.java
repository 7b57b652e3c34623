/**
 * What runs in a student's own project: the score of {@code mvn test} or of an IDE, their own tests, grading at each
 * save, and the zip to hand in. It grades through the same {@link grader.session.Grader} as an instructor's run.
 */
package grader.student;
