package grader.rules;

import grader.api.Exercise;

/**
 * Rules on the student's code. One that does not hold fails its test, at the student's line. Outside the grader, a test
 * that meets a rule is skipped.
 *
 * {@snippet :
 * Rules.method(Sorter.class, "sort").neverCalls(Family.SORTS);
 * Rules.method(Digits.class, "sum").hasNoLoop().isRecursive(() -> Digits.sum(1965));
 * Rules.type(Circle.class).isA(Shape.class).hasOnlyPrivateFields();
 * }
 */
public final class Rules {
    private Rules() {}

    /** @param type the student's class, or its view */
    public static ClassRules type(Class<?> type) {
        return type(nameOf(type));
    }

    /** @param className with its package */
    public static ClassRules type(String className) {
        return new ClassRules(new Inspection(className.replace('.', '/')));
    }

    /** @param name of the method, or of the class for its constructors */
    public static MethodRules method(Class<?> type, String name) {
        return type(type).method(name);
    }

    static String nameOf(Class<?> type) {
        Exercise view = type.getAnnotation(Exercise.class);
        return view == null || view.className().isEmpty() ? type.getName() : view.className();
    }
}
