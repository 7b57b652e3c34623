/**
 * Finds the work among the Java files of a submission, by the classes that the lab's {@link grader.source.Blueprint}
 * expects, and gives the shape of texts that may not compile.
 */
package grader.source;
