/**
 * From automatic points to the marks to return: reads the roster, the adjustments and the points given by hand, and
 * applies them to the results.
 */
package grader.cli.marks;
