/** Reduces a source file to what a copy keeps, so that the class page can point out identical work. */
package grader.likeness;
