/** Puts small faults into compiled classes, with PIT, which handouts do without. */
package grader.mutation;
