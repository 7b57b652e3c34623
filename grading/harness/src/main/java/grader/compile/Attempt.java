package grader.compile;

import grader.compile.MemoryFiles.Source;
import grader.rubric.Declaration;
import java.util.List;
import java.util.Map;

/**
 * What one run of javac gave.
 *
 * @param parsed false if the errors are those of syntax, in which case nothing else was looked at
 * @param methods those of each exercise's class, by its name; none if javac stopped before it knew them
 * @param classes by internal name; incomplete if there is an error
 */
record Attempt(
        boolean parsed,
        List<Problem> errors,
        List<Problem> warnings,
        Map<String, List<Signature>> methods,
        Map<String, byte[]> classes,
        Map<String, Source> origins) {

    /**
     * An error or a warning.
     *
     * @param code javac's key for it, without its prefix
     * @param offset where javac points, between {@code start} and {@code end}
     */
    record Problem(Source source, String code, int start, int offset, int end, int line, String text) {
        Problem movedTo(int newOffset, int newLine) {
            return new Problem(source, code, newOffset, newOffset, newOffset, newLine, text);
        }

        boolean isUnknownName() {
            return code.startsWith("cant.resolve") || code.equals("doesnt.exist");
        }
    }

    /**
     * A method or a constructor, as javac understood it.
     *
     * @param name that of its class for a constructor
     * @param offset where it starts; in no method if it is implicit
     */
    record Signature(String name, String descriptor, Declaration.Kind kind, int offset) {}
}
