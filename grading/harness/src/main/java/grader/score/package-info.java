/** Adds up a mark from the rubric and the findings. It runs no student code, so a worker cannot award a point. */
package grader.score;
