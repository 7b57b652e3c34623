/**
 * Means for grading what has no single right answer: a display with a free layout, a random draw, a reader that must
 * refuse lines. Nothing here knows any lab.
 */
package grader.kit;
