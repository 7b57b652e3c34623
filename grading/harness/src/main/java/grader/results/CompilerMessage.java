package grader.results;

/** An error or a warning, in javac's words, with the source line that it is about. */
public record CompilerMessage(boolean error, Location location, String text, String sourceLine) {}
