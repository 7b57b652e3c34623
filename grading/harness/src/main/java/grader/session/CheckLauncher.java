package grader.session;

import grader.junit.RubricOrder;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import java.util.ArrayList;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs the checks as Surefire would, without looking for engines, listeners or settings on the class path. */
final class CheckLauncher {
    private final Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine())
            .build());

    void run(Rubric rubric) {
        LauncherDiscoveryRequest request = LauncherDiscoveryRequestBuilder.request()
                .selectors(rubric.exercises().stream()
                        .flatMap(ExerciseSpec::checks)
                        .map(check -> check.method().getDeclaringClass())
                        .distinct()
                        .map(DiscoverySelectors::selectClass)
                        .toList())
                .enableImplicitConfigurationParameters(false)
                .configurationParameter(ClassOrderer.DEFAULT_ORDER_PROPERTY_NAME, RubricOrder.class.getName())
                .configurationParameter(MethodOrderer.DEFAULT_ORDER_PROPERTY_NAME, RubricOrder.class.getName())
                .configurationParameter("junit.jupiter.params.displayname.default", "{index}")
                .configurationParameter("junit.platform.stacktrace.pruning.enabled", "false")
                .build();
        var faults = new ArrayList<Throwable>();
        launcher.execute(request, new TestExecutionListener() {
            @Override
            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                result.getThrowable().ifPresent(faults::add);
            }
        });
        if (!faults.isEmpty()) {
            throw new IllegalStateException("A check is faulty: " + faults.get(0), faults.get(0));
        }
    }
}
