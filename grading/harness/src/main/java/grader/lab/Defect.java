package grader.lab;

import grader.rubric.Words;

/**
 * A mistake in a lab that still compiles, as a sentence for its author.
 *
 * @param blocking whether marks would be wrong, as when the reference itself fails a test
 */
public record Defect(Words text, boolean blocking) {}
