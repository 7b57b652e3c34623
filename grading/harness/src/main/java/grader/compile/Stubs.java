package grader.compile;

import static java.util.stream.Collectors.joining;

import grader.rubric.Declaration;
import grader.rubric.ExerciseSpec;

/** The code that is written in place of a student's. Each piece holds on one line. */
final class Stubs {
    static final String BROKEN = "throw new " + Repair.BROKEN_BODY.getName() + "();";

    private Stubs() {}

    static String method(Declaration declaration) {
        return "public " + declaration.qualifiedHeader() + " { throw new " + Repair.ABSENT_BODY.getName() + "(); }";
    }

    static String constant(String name, int value) {
        return "public static final int " + name + " = " + value + ";";
    }

    static String shell(ExerciseSpec exercise) {
        return "package " + exercise.packageName() + "; public class " + exercise.simpleName() + " {"
                + exercise.constants().entrySet().stream()
                        .map(constant -> constant(constant.getKey(), constant.getValue()))
                        .collect(joining())
                + exercise.declarations().stream().map(Stubs::method).collect(joining())
                + "}";
    }
}
