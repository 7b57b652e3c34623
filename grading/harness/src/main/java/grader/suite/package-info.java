/**
 * The JUnit tests that students write, which a lab may grade: what is stored of the class that they test, what of JUnit
 * and AssertJ they may use, whether they assert anything, and which branches they reach.
 */
package grader.suite;
