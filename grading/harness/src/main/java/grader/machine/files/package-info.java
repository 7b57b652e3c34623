/** The files of the simulated machine, in memory, behind the types of {@code java.io} and {@code java.nio.file}. */
package grader.machine.files;
