/**
 * Grades one submission: compiles it, has JUnit run the lab's tests on the simulated machine, tries stand-ins, finds
 * hints, and puts each failure into words. It returns findings, and gives no points.
 */
package grader.session;
