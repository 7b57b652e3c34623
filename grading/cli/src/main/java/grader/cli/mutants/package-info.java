/** {@code grade mutants}: tests a lab's tests with PIT's small faults, each tried in a worker. */
package grader.cli.mutants;
