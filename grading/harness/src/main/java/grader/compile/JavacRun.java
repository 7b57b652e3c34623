package grader.compile;

import grader.compile.MemoryFiles.Source;
import grader.source.ExpectedMember;
import grader.source.Outline;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one run of javac gave.
 *
 * @param model none if the errors are those of syntax, in which case nothing else was looked at
 * @param members those of each inspected class, by internal name; none if javac stopped before it knew them
 * @param classes by internal name; incomplete if there is an error
 */
record JavacRun(
        @Nullable Model model,
        List<Problem> errors,
        List<Problem> warnings,
        Map<String, List<Signature>> members,
        Map<String, byte[]> classes,
        Map<String, Source> origins) {

    static final JavacRun OF_NOTHING = new JavacRun(null, List.of(), List.of(), Map.of(), Map.of(), Map.of());

    boolean parsed() {
        return model != null;
    }

    Optional<Inheritance> inheritanceAt(Source source, int offset) {
        return model == null ? Optional.empty() : model.inheritanceAt(source, offset);
    }

    String superCallAt(Source source, int offset) {
        return inheritanceAt(source, offset).map(Inheritance::superCall).orElse("");
    }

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

        /** The code that it is about. */
        String codeIn(Outline outline) {
            int length = outline.code().length();
            return outline.code().substring(Math.min(start, length), Math.min(end, length));
        }

        /** javac only looks for these once types are right, and when it writes the class. */
        boolean isAboutFlow() {
            return startsWithAny(
                    "missing.ret.stmt",
                    "unreachable",
                    "var.might",
                    "var.not.initialized",
                    "unreported",
                    "not.exhaustive",
                    "cant.ref.non.effectively",
                    "initializer.must",
                    "final.parameter",
                    "cant.assign.val",
                    "rule.completes",
                    "switch.expression.completes",
                    "except.already",
                    "limit");
        }

        boolean isAboutCompactFile() {
            return startsWithAny("implicit.class", "bad.file.name");
        }

        /** Whether it is about the {@code super()} that javac puts at the start of a constructor. */
        boolean isAtImplicitCall(Outline outline) {
            return startsWithAny("cant.apply.symbol", "report.access", "invalid.canonical", "non.canonical")
                    && outline.code().startsWith("{", offset);
        }

        boolean isAboutTypes() {
            return startsWithAny(
                    "prob.found.req",
                    "operator.cant",
                    "void.not.allowed",
                    "incomparable",
                    "array.req",
                    "cant.deref",
                    "foreach.not.applicable",
                    "cant.apply",
                    "illegal.initializer");
        }

        boolean startsWithAny(String... codes) {
            return Stream.of(codes).anyMatch(code::startsWith);
        }

        boolean isUnknownName() {
            return code.startsWith("cant.resolve") || code.equals("doesnt.exist");
        }
    }

    /**
     * A member of a class, as javac understood it.
     *
     * @param offset where it starts; in no member if it is implicit or inherited
     */
    record Signature(String name, String descriptor, boolean isStatic, boolean isPrivate, int offset) {
        boolean is(ExpectedMember member) {
            return name.equals(member.name())
                    && descriptor.equals(member.descriptor())
                    && isStatic == member.isStatic();
        }
    }
}
