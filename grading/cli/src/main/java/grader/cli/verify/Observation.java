package grader.cli.verify;

/**
 * Something that an author should know of their lab.
 *
 * @param blocking whether the lab must not be handed out as it is
 */
record Observation(String text, boolean blocking) {}
