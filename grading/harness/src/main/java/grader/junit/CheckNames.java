package grader.junit;

import grader.rubric.Rubric;
import java.lang.reflect.Method;
import java.util.List;
import org.junit.jupiter.api.DisplayNameGenerator;

/** Names each check, in an IDE, as a report does. */
public final class CheckNames extends DisplayNameGenerator.Standard {
    @Override
    public String generateDisplayNameForClass(Class<?> type) {
        Rubric rubric = Rubric.load();
        return rubric.checks().stream()
                .filter(check -> check.method().getDeclaringClass() == type)
                .findFirst()
                .map(check -> rubric.exercise(check.exercise()).title(ProjectSession.language()))
                .orElseGet(() -> super.generateDisplayNameForClass(type));
    }

    @Override
    public String generateDisplayNameForMethod(List<Class<?>> enclosing, Class<?> type, Method method) {
        return Rubric.load()
                .check(method)
                .map(check -> check.question() + " - " + check.title(ProjectSession.language()))
                .orElseGet(() -> super.generateDisplayNameForMethod(enclosing, type, method));
    }
}
