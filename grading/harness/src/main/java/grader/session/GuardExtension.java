package grader.session;

import grader.api.Check;
import grader.api.Exercise;
import grader.api.Trial;
import grader.rubric.CheckSpec;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.BeforeTestExecutionCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * What a {@link Launch} needs from inside JUnit Jupiter: it gives tests their {@link Trial}, view and generator, and
 * skips those that could tell nothing new. JUnit finds it as a service, so tests do not name it.
 */
public final class GuardExtension
        implements BeforeTestExecutionCallback,
                AfterTestExecutionCallback,
                ExecutionCondition,
                ParameterResolver,
                InvocationInterceptor {
    static final Map<String, String> CONFIGURATION = Map.of(
            "junit.jupiter.extensions.autodetection.enabled",
            "true",
            "junit.jupiter.extensions.autodetection.include",
            GuardExtension.class.getName() + ',' + FreshFiles.class.getName());

    private static final ConditionEvaluationResult RUN = ConditionEvaluationResult.enabled(null);
    private static final ConditionEvaluationResult SKIP = ConditionEvaluationResult.disabled(null);

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        boolean skipped = Launch.current()
                .filter(launch -> launch.skips(
                        context.getUniqueId(), context.getTestMethod().isPresent()))
                .isPresent();
        return skipped ? SKIP : RUN;
    }

    /** A plain test may have a resolver of its own for {@link Random}. */
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        Class<?> type = parameter.getParameter().getType();
        if (type == Random.class) {
            return Launch.current().map(Launch::attempt).orElse(null) instanceof ViewAttempt
                    || context.getTestMethod()
                            .filter(test -> test.isAnnotationPresent(Check.class))
                            .isPresent();
        }
        return type == Trial.class || (type.isInterface() && type.isAnnotationPresent(Exercise.class));
    }

    /** A factory of cases runs outside any invocation, and its generator is the same for one check and one seed. */
    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        Launch launch = Launch.current().orElseThrow();
        Class<?> type = parameter.getParameter().getType();
        Attempt attempt = launch.attempt();
        CheckSpec check = launch.check();
        if (attempt == null && check != null && type == Random.class) {
            return new Random(Luck.mix(launch.seed(), check.key().hashCode()));
        }
        return Optional.ofNullable(attempt)
                .flatMap(running -> running.provide(type))
                .orElseThrow(() -> new ParameterResolutionException(type.getSimpleName() + " cannot be given here"));
    }

    /** The class of a view's test serves every student, so a case that it keeps in a constant must not be changed. */
    @Override
    public void interceptTestTemplateMethod(
            Invocation<@Nullable Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        Attempt attempt = Launch.current().map(Launch::attempt).orElse(null);
        if (attempt instanceof DirectAttempt) {
            attempt.arguments =
                    call.getArguments().stream().map(CaseRecord::keep).toList();
        }
        if (attempt instanceof ViewAttempt) {
            attempt.arguments = call.getArguments();
            invocation.skip();
            call.getExecutable().setAccessible(true);
            Reflection.invoke(
                    call.getExecutable(),
                    call.getTarget().orElse(null),
                    call.getArguments().stream().map(CaseCopier::copy).toArray());
        } else {
            invocation.proceed();
        }
    }

    @Override
    public void beforeTestExecution(ExtensionContext context) {
        if (Launch.current().map(Launch::attempt).orElse(null) instanceof DirectAttempt attempt) {
            attempt.beginTestMethod();
        }
    }

    @Override
    public void afterTestExecution(ExtensionContext context) {
        if (Launch.current().map(Launch::attempt).orElse(null) instanceof DirectAttempt attempt) {
            attempt.endTestMethod();
        }
    }

    @Override
    public void interceptAfterEachMethod(
            Invocation<@Nullable Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        if (Launch.current().map(Launch::attempt).orElse(null) instanceof DirectAttempt attempt) {
            attempt.beforeCleanUp();
        }
        invocation.proceed();
    }
}
