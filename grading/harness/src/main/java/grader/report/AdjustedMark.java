package grader.report;

import grader.results.Points;
import java.util.Map;

/**
 * A mark after the instructor's decisions.
 *
 * @param parts by {@code exercise} and {@code exercise/question}; one that is absent keeps its automatic points
 */
public record AdjustedMark(Points total, Map<String, Points> parts) {}
