package grader.results;

/**
 * What is left of a file without its layout, comments and names.
 *
 * @param fingerprint equal for two files that differ in nothing else
 * @param ownTokens how much code it has that the skeleton did not give, each form of statement counted once
 */
public record Likeness(String fingerprint, int ownTokens) {}
