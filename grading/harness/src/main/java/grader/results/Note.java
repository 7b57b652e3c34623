package grader.results;

/** A sentence with a stable id: a hint, a repair or a flag. */
public record Note(String id, String text) {}
