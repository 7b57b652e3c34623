/** The twins of the JDK's threads and pools, which hand their work to the machine's tasks. */
package grader.machine.threads;
