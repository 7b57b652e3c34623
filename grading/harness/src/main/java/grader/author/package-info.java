/**
 * Turns the folder that an instructor keeps into a compiled lab: reads its files and settings, compiles them, finds the
 * rubric with JUnit, and tries the tests on the reference. Every mistake found here is reported as the author's.
 */
package grader.author;
