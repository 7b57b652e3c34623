package grader.cli.publish;

import grader.cli.results.Results;

/** The class at a glance, for a terminal: a row per exercise, then what needs attention. */
public final class ClassTable {
    private ClassTable() {}

    /** Lines end with a line feed. */
    public static String render(Results results) {
        return "";
    }
}
