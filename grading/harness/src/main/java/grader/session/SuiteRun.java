package grader.session;

import grader.lab.JUnitPlatform;
import grader.lab.LabLoader;
import grader.machine.Machine;
import grader.machine.Probes;
import grader.machine.Stop;
import grader.results.Outcome;
import grader.rewrite.Image;
import grader.suite.ScreenedTests;
import grader.suite.SuiteBench;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jacoco.core.data.ExecutionDataStore;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** One run of a student's own tests, on one version of what they test, on a new machine. */
final class SuiteRun implements TestExecutionListener {
    static final int MOST_CASES = 2_000;

    private static final Map<String, String> CONFIGURATION = Map.of(
            "junit.jupiter.extensions.autodetection.enabled",
            "true",
            "junit.jupiter.extensions.autodetection.include",
            FreshFiles.class.getName(),
            "junit.platform.discovery.issue.failure.phase",
            "execution",
            FreshFiles.ALWAYS,
            "true");

    /** What the tests may do in this run. */
    interface Plan {
        /** The budget of a test or of a container; 0 stops it at its first step. */
        long stepsOf(String id);

        void ended(Case ended);
    }

    /**
     * How a test, or a container of tests, ended.
     *
     * @param method none above the methods
     * @param end nothing if it passed
     * @param reached the probes that it set
     */
    record Case(
            String id,
            boolean isTest,
            String name,
            @Nullable MethodSource method,
            @Nullable Error end,
            long work,
            ExecutionDataStore reached) {
        boolean failed() {
            return end != null && !(end instanceof Thrown thrown && thrown.kind() == Thrown.Kind.ABORTED);
        }
    }

    /** Leaves JUnit, which lets no other kind of error through. */
    private static final class Overflow extends OutOfMemoryError {}

    private final Session session;
    private final SuiteBench bench;
    private final ScreenedTests tests;
    private final String step;
    private final Plan plan;
    private final Probes probes = new Probes();
    private final Image image;
    private final Machine machine;
    private final Deque<TestIdentifier> open = new ArrayDeque<>();
    private final ExecutionDataStore reachedInSetUp = new ExecutionDataStore();
    private int cases;
    private long work;
    private @Nullable Case overflow;
    private @Nullable Throwable fault;

    SuiteRun(Session session, SuiteBench bench, ScreenedTests tests, String version, Plan plan) {
        this.session = session;
        this.bench = bench;
        this.tests = tests;
        this.plan = plan;
        step = bench.suite().id() + '@' + version + ' ';
        image = bench.imageOf(tests, version, probes);
        machine = image.newMachine(session.settings().seed());
        machine.disk().fill(session.lab().lab().resources());
    }

    void run() {
        Thread thread = Thread.currentThread();
        ClassLoader context = thread.getContextClassLoader();
        try (LabLoader libraries = bench.newLibraries()) {
            ClassLoader loader = image.newLoader(libraries);
            thread.setContextClassLoader(loader);
            if (!session.watch().exhausted().contains(step)) {
                session.watch().launch(session.lab().lab().index().settings().steps(), () -> execute(loader));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            thread.setContextClassLoader(context);
        }
    }

    /** What constructors, {@code @BeforeAll} and factories of cases reached. */
    ExecutionDataStore reachedInSetUp() {
        return reachedInSetUp;
    }

    /** The method at which the run was given up, for the number of its cases or for the work of them all. */
    Optional<Case> overflow() {
        return Optional.ofNullable(overflow);
    }

    private void execute(ClassLoader loader) {
        arm();
        var classes = new ArrayList<Class<?>>();
        for (String name : tests.selected(bench.suite().testClass())) {
            classes.add(ReflectionSupport.tryToLoadClass(name, loader).getNonNullOrThrow(IllegalStateException::new));
        }
        try {
            session.lab()
                    .launch(
                            JUnitPlatform.request(classes, Map.of())
                                    .configurationParameters(CONFIGURATION)
                                    .build(),
                            this);
        } catch (Overflow _) {
            // The tests that ended before it keep their verdicts.
        }
        if (fault != null) {
            throw new IllegalStateException("A run of a student's tests failed", fault);
        }
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        guarded(() -> {
            bench.branches().drain(probes, reachedInSetUp);
            open.addLast(test);
            if (++cases > MOST_CASES
                    || work > 2 * session.lab().lab().index().settings().steps()) {
                overflow = caseOf(methodUnderWay().orElse(test), new Stop(Outcome.OUT_OF_STEPS, "", List.of()), 0);
                throw new Overflow();
            }
            arm();
        });
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        guarded(() -> {
            long spent = machine.meter().work();
            Error end = machine.meter().stop();
            if (end == null && result.getThrowable().isPresent()) {
                end = Thrown.asData(result.getThrowable().get(), image);
            }
            if (end instanceof VirtualMachineError exhausted) {
                throw exhausted;
            }
            boolean ranAway = end instanceof Stop stop && stop.outcome() == Outcome.OUT_OF_STEPS;
            work += ranAway ? plan.stepsOf(test.getUniqueId()) : spent;
            Case ended = caseOf(test, end, spent);
            bench.branches().drain(probes, test.isTest() ? ended.reached() : reachedInSetUp);
            open.remove(test);
            plan.ended(ended);
            arm();
        });
    }

    private Case caseOf(TestIdentifier test, @Nullable Error end, long spent) {
        MethodSource method = methodUnderWay()
                .map(found -> (MethodSource) found.getSource().orElseThrow())
                .orElse(null);
        String name = method == null
                ? bench.suite().id()
                : method.getMethodName()
                        + (methodUnderWay().orElseThrow().equals(test) ? "" : ' ' + test.getDisplayName());
        return new Case(test.getUniqueId(), test.isTest(), name, method, end, spent, new ExecutionDataStore());
    }

    /** The outermost, since a dynamic test may claim any source. */
    private Optional<TestIdentifier> methodUnderWay() {
        return open.stream()
                .filter(test -> test.getSource().orElse(null) instanceof MethodSource)
                .findFirst();
    }

    /** Gives the innermost test or container a whole budget, and the same luck on every version. */
    private void arm() {
        String id = Stream.ofNullable(open.peekLast())
                .map(TestIdentifier::getUniqueId)
                .findFirst()
                .orElse("");
        session.watch().begin(step + id);
        long steps = plan.stepsOf(id);
        machine.beginTest(steps, Luck.mix(session.settings().seed(), id.hashCode()));
        if (steps == 0 || session.watch().exhausted().contains(step + id)) {
            machine.meter().halt(new Stop(Outcome.EXHAUSTED, "", List.of()));
        }
    }

    /** JUnit swallows whatever else a listener throws. */
    private void guarded(Runnable event) {
        try {
            if (overflow == null) {
                event.run();
            }
        } catch (Overflow leaving) {
            throw leaving;
        } catch (VirtualMachineError exhausted) {
            throw new OutOfMemoryError(exhausted.toString());
        } catch (RuntimeException | Error ours) {
            fault = fault == null ? ours : fault;
        }
    }
}
