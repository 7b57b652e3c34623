package grader.junit;

import grader.api.Check;
import grader.api.Exercise;
import grader.api.Trial;
import grader.results.Failure;
import grader.rubric.CheckSpec;
import grader.rubric.Rubric;
import grader.session.Cases;
import grader.session.CheckCase;
import grader.session.Session;
import grader.text.Messages;
import java.lang.reflect.Method;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * Runs each invocation of a check against the student's work. Under Surefire or an IDE a check then fails once at most,
 * in one line, and what is still to write is skipped. In a worker it only notes the invocation, for {@link Cases}.
 */
public final class CheckExtension implements ExecutionCondition, ParameterResolver, InvocationInterceptor {
    private static final ConditionEvaluationResult RUN = ConditionEvaluationResult.enabled(null);

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        if (Cases.recording() != null) {
            return RUN;
        }
        Session session;
        try {
            session = ProjectSession.get();
        } catch (ProjectSession.Refusal refusal) {
            return ConditionEvaluationResult.disabled(refusal.getMessage());
        }
        CheckSpec check = check(context);
        if (!session.rubric().includes(check)) {
            return ConditionEvaluationResult.disabled(say(session, "otherExercise"));
        }
        return session.hasFailed(check) ? ConditionEvaluationResult.disabled(say(session, "alreadyFailed")) : RUN;
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        Class<?> type = parameter.getParameter().getType();
        return type == Trial.class || type == Random.class || type.isAnnotationPresent(Exercise.class);
    }

    /** A factory of cases gets its generator here. What a check takes belongs to one attempt, so the session fills it in. */
    @Override
    public @Nullable Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        if (parameter.getDeclaringExecutable().isAnnotationPresent(Check.class)) {
            return null;
        }
        Cases cases = Cases.recording();
        return Cases.randomFor(
                check(context),
                cases != null ? cases.seed() : ProjectSession.get().settings().seed());
    }

    @Override
    public void interceptTestMethod(
            Invocation<@Nullable Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
        invocation.skip();
        run(call, context);
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<@Nullable Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
        interceptTestMethod(invocation, call, context);
    }

    private static void run(ReflectiveInvocationContext<Method> call, ExtensionContext context) {
        String id = context.getUniqueId();
        int rank = id.substring(id.lastIndexOf('/')).hashCode();
        var invocation = new CheckCase(check(context), call.getTarget().orElseThrow(), call.getArguments(), rank);
        Cases cases = Cases.recording();
        if (cases != null) {
            cases.add(invocation);
            return;
        }
        Optional<Failure> failure = ProjectSession.get().run(invocation);
        if (failure.isPresent()) {
            throw Verdicts.forJUnit(failure.get());
        }
    }

    private static CheckSpec check(ExtensionContext context) {
        return Rubric.load().check(context.getRequiredTestMethod()).orElseThrow();
    }

    private static String say(Session session, String key) {
        return Messages.of(CheckExtension.class, session.settings().language()).get(key);
    }
}
