/** Reads off class files which methods a method can lead to. Nothing is run. */
package grader.calls;
