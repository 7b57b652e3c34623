package grader.session;

import static java.util.Objects.requireNonNull;

import grader.rubric.CheckSpec;
import grader.rubric.Rubric;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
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

/**
 * The invocations of all the checks for one seed. They are the same for a whole class, so the JUnit Launcher works
 * them out once, which would otherwise take as long as compiling each submission.
 */
public final class Cases {
    private static final ThreadLocal<@Nullable Cases> RECORDING = new ThreadLocal<>();

    private final long seed;
    private final Map<CheckSpec, List<CheckCase>> byCheck = new IdentityHashMap<>();

    private Cases(long seed) {
        this.seed = seed;
    }

    /** Those that the Launcher is working out on this thread, if it is. */
    public static @Nullable Cases recording() {
        return RECORDING.get();
    }

    /** The same for one check and one seed, whatever else is graded. */
    public static Random randomFor(CheckSpec check, long seed) {
        return new Random(Luck.mix(seed, check.key().hashCode()));
    }

    static Cases record(long seed) {
        var cases = new Cases(seed);
        RECORDING.set(cases);
        try {
            launch();
        } finally {
            RECORDING.remove();
        }
        return cases;
    }

    public long seed() {
        return seed;
    }

    public void add(CheckCase invocation) {
        byCheck.computeIfAbsent(invocation.check(), check -> new ArrayList<>()).add(invocation);
    }

    List<CheckCase> of(CheckSpec check) {
        return requireNonNull(byCheck.get(check), () -> check.key() + " is not a test that JUnit runs");
    }

    /** Nothing is looked for on the class path, which is slow. */
    private static void launch() {
        Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .addTestEngines(new JupiterTestEngine())
                .build());
        LauncherDiscoveryRequest request = LauncherDiscoveryRequestBuilder.request()
                .selectors(Rubric.load().checks().stream()
                        .map(check -> check.method().getDeclaringClass())
                        .distinct()
                        .map(DiscoverySelectors::selectClass)
                        .toList())
                .enableImplicitConfigurationParameters(false)
                .configurationParameter("junit.jupiter.params.displayname.default", "{index}")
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
