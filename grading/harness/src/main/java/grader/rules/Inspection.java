package grader.rules;

import grader.calls.Body;
import grader.calls.CallGraph;
import grader.lab.ClassLinks;
import grader.results.Failure;
import grader.results.Location;
import grader.results.Outcome;
import grader.session.StudentCode;
import grader.source.SourceFile;
import grader.text.Language;
import grader.text.Messages;
import java.util.HashMap;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.opentest4j.TestAbortedException;

/** One class of the submission that is being graded, and the ways in which a rule on it ends its test. */
final class Inspection {
    private final StudentCode code;
    private final CallGraph graph;
    private final ClassNode type;
    private @Nullable CallGraph declared;

    /** Fails the test if the submission has no such class. */
    Inspection(String className) {
        code = StudentCode.current()
                .orElseThrow(() -> new TestAbortedException(Messages.of(Rules.class, Language.of(Locale.getDefault()))
                        .get("notGraded")));
        graph = new CallGraph(code.program().classes());
        type = graph.type(className)
                .filter(_ -> code.program().origins().containsKey(className))
                .orElseThrow(() -> code.fail(whyAbsent(className)));
    }

    StudentCode code() {
        return code;
    }

    /** Of the student's classes. */
    CallGraph graph() {
        return graph;
    }

    /** Of the classes that the lab gives or asks for. */
    CallGraph declared() {
        if (declared == null) {
            var classes = new HashMap<>(code.blueprint().declarations());
            classes.putAll(code.blueprint().given());
            declared = new CallGraph(classes);
        }
        return declared;
    }

    ClassNode type() {
        return type;
    }

    String simpleName() {
        return ClassLinks.simpleName(type.name);
    }

    /** None for the shell of a class that the submission lacks. */
    Optional<ClassText> textOf(ClassNode owner) {
        return Optional.ofNullable(code.program().origins().get(owner.name))
                .map(file -> ClassText.of(file, owner.name));
    }

    ClassText ownText() {
        return textOf(type).orElseThrow();
    }

    Optional<ClassText> skeletonOf(ClassNode owner) {
        return code.skeleton().stream()
                .filter(file -> file.path().equals(ClassLinks.topLevel(owner.name) + ".java"))
                .findFirst()
                .map(file -> ClassText.of(file, owner.name));
    }

    @Nullable
    Location at(Body body, int line) {
        SourceFile file = code.program().origins().get(body.owner().name);
        return file == null ? null : new Location(file.path(), line);
    }

    String text(String key, Object... arguments) {
        return Messages.of(Rules.class, code.language()).get(key, arguments);
    }

    Error breach(@Nullable Location at, String key, Object... arguments) {
        return code.fail(Failure.of(Outcome.WRONG_ANSWER, text(key, arguments)).at(at));
    }

    Error unwritten(@Nullable Location at, String name) {
        return code.fail(
                Failure.of(Outcome.NOT_WRITTEN, text("unwritten", name)).at(at).through(name));
    }

    /** @param name of a class, or {@code class#member} */
    Failure whyAbsent(String name) {
        String owner = name.replaceFirst("#.*", "");
        return Optional.ofNullable(code.build().lost().get(ClassLinks.topLevel(owner)))
                .or(() -> Optional.ofNullable(code.build().unusable().get(name.replace('$', '#'))))
                .or(() -> Optional.ofNullable(code.build().unusable().get(name)))
                .orElseGet(() -> Failure.of(
                        Outcome.WRONG_DECLARATION,
                        text(
                                "absent",
                                ClassLinks.simpleName(owner)
                                        + name.substring(owner.length()).replace('#', '.'))));
    }
}
