/**
 * Turns what was handed in, however it was packed, into each student's Java files. Whatever might hold work and could
 * not be read becomes a flag.
 */
package grader.cli.intake;
