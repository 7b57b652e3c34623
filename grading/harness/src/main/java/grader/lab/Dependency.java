package grader.lab;

/** A Maven library that a lab names, for its tests alone or for students too. */
public record Dependency(String group, String artifact, String version, boolean forStudents) {}
