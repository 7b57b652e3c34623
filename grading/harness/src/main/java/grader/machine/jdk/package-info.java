/** What student code calls in place of the JDK's own members, where those would reach the host or differ between runs. */
package grader.machine.jdk;
