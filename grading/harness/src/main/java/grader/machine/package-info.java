/** The simulated machine that student code runs on: its meter, console, clock, chance, disk and tasks. */
package grader.machine;
