package grader.junit;

import grader.rubric.CheckSpec;
import grader.rubric.Rubric;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.ClassOrdererContext;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.MethodOrdererContext;

/** Runs the checks in the order of the rubric, so that a helper is judged before its callers; other tests come last. */
public final class RubricOrder implements ClassOrderer, MethodOrderer {
    @Override
    public void orderClasses(ClassOrdererContext context) {
        List<Class<?>> classes = Rubric.load().checks().stream()
                .<Class<?>>map(check -> check.method().getDeclaringClass())
                .toList();
        context.getClassDescriptors().sort(Comparator.comparing(type -> last(classes.indexOf(type.getTestClass()))));
    }

    @Override
    public void orderMethods(MethodOrdererContext context) {
        List<Method> methods =
                Rubric.load().checks().stream().map(CheckSpec::method).toList();
        context.getMethodDescriptors().sort(Comparator.comparing(method -> last(methods.indexOf(method.getMethod()))));
    }

    private static int last(int indexIfFound) {
        return indexIfFound < 0 ? Integer.MAX_VALUE : indexIfFound;
    }
}
