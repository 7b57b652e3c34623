package grader.session;

import grader.session.SuiteRun.Case;
import grader.suite.AssertionFinder;
import grader.suite.ScreenedTests;
import grader.suite.Suite;
import grader.suite.SuiteBench;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jacoco.core.data.ExecutionDataStore;
import org.junit.platform.engine.support.descriptor.MethodSource;

/**
 * Runs a student's tests on the right version, then on each faulty one. Tests that fail on the right one are set aside,
 * and the rest run there again, so that the last run on it and those on the others differ by the version alone.
 */
final class SuiteTrials implements SuiteRun.Plan {
    private static final int MOST_RUNS_ON_THE_RIGHT_ONE = 5;

    /** A test gets this share of the lab's budget, since it is run many times. */
    private static final int SHARE_OF_STEPS = 10;

    /** A faulty version that takes this many times the work of the right one, and some more, does not end. */
    private static final int SLOWDOWN = 10;

    private static final long LEAST_STEPS = 1_000_000;

    private final AssertionFinder assertions;
    private final long stepsOnTheRightOne;
    private final Set<String> setAside = new HashSet<>();
    private final Map<String, Case> failures = new LinkedHashMap<>();
    private final List<Case> overflows = new ArrayList<>();
    private final Map<String, Case> passed = new LinkedHashMap<>();
    private final ExecutionDataStore reached = new ExecutionDataStore();
    private final Set<String> caught = new HashSet<>();
    private String version = Suite.RIGHT;

    /** @param faulty the versions to try */
    SuiteTrials(
            Session session, SuiteBench bench, ScreenedTests tests, AssertionFinder assertions, List<String> faulty) {
        this.assertions = assertions;
        stepsOnTheRightOne =
                Math.max(LEAST_STEPS, session.lab().lab().index().settings().steps() / SHARE_OF_STEPS);
        var waiting = new ArrayDeque<>(List.of(Suite.RIGHT));
        // Every run starts from this one line, since the message of a failed assertion may show a test the real stack.
        for (int runs = 1; !waiting.isEmpty(); runs++) {
            version = waiting.remove();
            int asideBefore = setAside.size();
            var run = new SuiteRun(session, bench, tests, version, this);
            run.run();
            if (version.equals(Suite.RIGHT)) {
                run.overflow().filter(method -> setAside.add(method.id())).ifPresent(overflows::add);
                if (setAside.size() > asideBefore || run.overflow().isPresent()) {
                    passed.clear();
                    if (runs < MOST_RUNS_ON_THE_RIGHT_ONE) {
                        waiting.add(Suite.RIGHT);
                    }
                } else if (!counted().isEmpty()) {
                    run.reachedInSetUp().accept(reached);
                    counted().forEach(test -> test.reached().accept(reached));
                    waiting.addAll(faulty);
                }
            }
        }
    }

    /** Those that failed on the right version, in the order that they ran. */
    List<Case> failures() {
        return List.copyOf(failures.values());
    }

    List<Case> overflows() {
        return overflows;
    }

    /** The tests that pass on the right version, and assert something. */
    List<Case> counted() {
        return passed.values().stream().filter(this::counts).toList();
    }

    /** The names of the methods that pass there, and assert nothing. */
    List<String> idle() {
        return passed.values().stream()
                .filter(test -> test.isTest() && !counts(test))
                .flatMap(test -> Stream.ofNullable(test.method()))
                .map(MethodSource::getMethodName)
                .distinct()
                .toList();
    }

    /** By the tests that count. */
    ExecutionDataStore reached() {
        return reached;
    }

    boolean caught(String faulty) {
        return caught.contains(faulty);
    }

    @Override
    public long stepsOf(String id) {
        if (caught.contains(version) || isSetAside(id)) {
            return 0;
        }
        Case right = passed.get(id);
        return version.equals(Suite.RIGHT) || right == null || !right.isTest()
                ? stepsOnTheRightOne
                : LEAST_STEPS + SLOWDOWN * right.work();
    }

    @Override
    public void ended(Case ended) {
        String id = ended.id();
        if (!version.equals(Suite.RIGHT)) {
            // A set-up that fails takes the tests that count with it.
            if (ended.failed() && passed.containsKey(id) && counted().stream().anyMatch(test -> isIn(test.id(), id))) {
                caught.add(version);
            }
        } else if (ended.end() == null) {
            passed.put(id, ended);
        } else if (ended.failed() && !isSetAside(id)) {
            failures.putIfAbsent(id, ended);
            if (passed.keySet().stream().noneMatch(other -> isIn(other, id))) {
                setAside.add(id);
            }
        }
    }

    private boolean counts(Case test) {
        return test.isTest()
                && test.method() != null
                && assertions.asserts(
                        test.method().getClassName(), test.method().getMethodName());
    }

    private boolean isSetAside(String id) {
        return setAside.stream().anyMatch(aside -> isIn(id, aside));
    }

    private static boolean isIn(String id, String container) {
        // Each part of an id ends with a bracket.
        return id.startsWith(container);
    }
}
