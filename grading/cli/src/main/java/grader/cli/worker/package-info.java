/**
 * The processes in which students' code runs, and the controller's end of them: how they are started and confined, what
 * passes between the two, and what happens when one dies.
 */
package grader.cli.worker;
