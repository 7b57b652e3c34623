/**
 * A lab, compiled: its rubric, tests, given classes and resources, in one archive that workers and handouts read. It
 * holds nothing of the reference but the declarations that tests link to and, hidden, what students' own tests run on.
 */
package grader.lab;
