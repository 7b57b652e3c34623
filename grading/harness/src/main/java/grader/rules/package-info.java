/** Rules on how the student's code is written, each a line in a test. Authors start from {@link grader.rules.Rules}. */
package grader.rules;
