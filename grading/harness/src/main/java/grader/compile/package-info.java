/**
 * Compiles a submission in memory, and links the lab's tests to it. What does not compile is replaced by code that
 * throws, so that an error costs only the tests that reach it.
 */
package grader.compile;
