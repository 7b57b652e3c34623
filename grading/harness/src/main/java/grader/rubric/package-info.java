/** What a lab asks and what each part is worth, as plain data: exercises, their questions, and the checks of each. */
package grader.rubric;
